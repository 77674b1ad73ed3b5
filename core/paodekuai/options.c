#include "paodekuai/options.h"

enum { KING = PK_ACE - 1 };

void pk_preset_options(PkOptions *options, PkPreset preset) {
    *options = (PkOptions){.players = PK_MAX_SEATS,
                           .hand_size = preset == PK_PRESET_FIFTEEN ? 15 : PK_MAX_HAND,
                           .shortest_straight = 5,
                           .fourth_card_kickers = true,
                           .short_trio_leads = true,
                           .short_trio_follows = true,
                           .short_plane_leads = true,
                           .short_plane_follows = true,
                           .split_bombs = true,
                           .must_beat = true,
                           .last_card_free = true,
                           .bomb_points = 10,
                           .base = 1};
}

/* Four of each rank up to a rank of three, and one of each above it. */
static PlRanks pack_of(int hand_size) {
    int rank_of_three = hand_size == PK_MAX_HAND ? PK_ACE : KING;
    PlMask full = pl_mask_of(rank_of_three) - 1;
    return pl_ranks_quads(full) | pl_ranks_of(pl_mask_of(rank_of_three), 3) | PL_MASK_TO_TWO;
}

static const char *conflict_in(const PkOptions *options) {
    if (options->aces_bomb && options->hand_size != PK_MAX_HAND) {
        return "acesBomb needs a handSize of 16: the smaller pack has one ace";
    }
    if (options->play_opening_card != PK_DUTY_NEVER && options->first_lead >= PK_LEAD_RANDOM) {
        return "playOpeningCard needs a firstLead that goes by a card";
    }
    if (options->play_opening_card == PK_DUTY_EVERY_HAND &&
        options->later_leads != PK_LATER_AS_FIRST) {
        return "playOpeningCard \"everyHand\" needs laterLeads \"asFirst\"";
    }
    if (options->opening_card != PK_NO_CARD && !pk_is_suited(options->opening_card)) {
        return "openingCard must be a card with a suit, not %";
    }
    return NULL;
}

PlStatus pk_rules_compile(PkRules *rules, const PkOptions *options, PlFault *fault) {
    *rules = (PkRules){.pack = pack_of(options->hand_size), .options = *options};
    const char *conflict = conflict_in(options);
    return conflict ? pl_fail(fault, PL_BAD_OPTION, conflict, options->opening_card) : PL_OK;
}

PlStatus pk_cards_from_list(PlCards *cards, const PkRules *rules, const uint8_t *list, int count,
                            PlFault *fault) {
    PlStatus status = pl_cards_from_list(cards, list, count, fault);
    PlRanks extra = cards->ranks & ~rules->pack;
    if (status != PL_OK || !extra) {
        return status;
    }
    int rank = pl_mask_highest(pl_ranks_touched(extra));
    return rank > PL_RANK_TWO
               ? pl_fail(fault, PL_BAD_CARD, "card % is a joker, and this game has none", rank)
               : pl_fail(fault, PL_TOO_MANY_COPIES, "this game's pack has fewer cards of rank %",
                         rank);
}
