/* legal.c: lists a hand's moves, as bodies and then every choice of kickers for each. */
#include "paodekuai/plays/turn.h"

typedef struct Lister {
    const PkTurn *turn;
    int hand_size;
    bool has_duties;
    PkMove move; /* the one being built */
    PkMoveVisitor *visit;
    void *context;
} Lister;

static inline void offer(Lister *lister, PlRanks cards) {
    PkMove *move = &lister->move;
    move->cards = cards;
    /* A bomb on its own is never a trio. */
    if (move->type == PK_TRIO_TWO && move->size < 5 && pk_is_bomb(lister->turn->rules, cards)) {
        return;
    }
    if (!lister->has_duties || pk_check_duties(lister->turn, move) == PL_OK) {
        lister->visit(move, lister->context);
    }
}

/* Kickers are taken in rising order of rank, so each choice comes once. */
static void add_kickers(Lister *lister, PlRanks cards, PlRanks pool, int wanted) {
    for (PlMask ranks = pl_ranks_at_least(pool, 1); ranks; ranks &= ranks - 1) {
        PlMask rank = pl_mask_first(ranks);
        if (wanted == 1) {
            offer(lister, pl_ranks_add(cards, rank));
        } else {
            PlRanks from_here = pool & pl_ranks_quads(ranks);
            add_kickers(lister, pl_ranks_add(cards, rank), pl_ranks_remove(from_here, rank),
                        wanted - 1);
        }
    }
}

static PlRanks kicker_pool(const PkTurn *turn, PlMask body, int copies, int wanted) {
    PlRanks outside = turn->hand & ~pl_ranks_quads(body);
    if (turn->likely_kickers && pl_ranks_size(outside & turn->likely_kickers) >= wanted) {
        return outside & turn->likely_kickers;
    }
    bool fourths = copies == 3 && turn->rules->options.fourth_card_kickers;
    return fourths ? outside | (pl_ranks_at_least(turn->hand, 4) & body) : outside;
}

static void list_body(Lister *lister, PkMove shape, int copies, int kickers) {
    const PkTurn *turn = lister->turn;
    shape.size = (uint8_t)(copies * shape.length + kickers);
    if (shape.size > lister->hand_size || shape.size > turn->rules->options.hand_size ||
        pk_move_follows(turn->rules, &shape, turn->last, shape.size == lister->hand_size) !=
            PL_OK) {
        return;
    }
    PlMask body = pl_mask_span(shape.rank, shape.length);
    lister->move = shape;
    if (kickers == 0) {
        offer(lister, pl_ranks_of(body, copies));
    } else {
        add_kickers(lister, pl_ranks_of(body, copies), kicker_pool(turn, body, copies, kickers),
                    kickers);
    }
}

/* The bodies of one type that start at each of `starts`. */
static void list_bodies(Lister *lister, PkPlayType type, PlMask starts, int length, int copies) {
    for (; starts; starts &= starts - 1) {
        PkMove shape = {.type = (uint8_t)type,
                        .rank = (uint8_t)pl_mask_lowest(starts),
                        .length = (uint8_t)length};
        if (type == PK_TRIO_TWO || type == PK_PLANE) {
            for (int kickers = 2 * length; kickers >= 0; kickers--) {
                list_body(lister, shape, copies, kickers);
            }
        } else {
            bool four_with = type >= PK_FOUR_ONE && type <= PK_FOUR_THREE;
            list_body(lister, shape, copies, four_with ? (int)type - PK_FOUR_ONE + 1 : 0);
        }
    }
}

static bool may_follow(const Lister *lister, PkPlayType type) {
    return !lister->turn->last || lister->turn->last->type == type;
}

static void list_sets(Lister *lister, PkPlayType type, int copies) {
    if (may_follow(lister, type)) {
        list_bodies(lister, type, pl_ranks_at_least(lister->turn->hand, copies), 1, copies);
    }
}

static void list_chains(Lister *lister, PkPlayType type, int copies, int shortest) {
    if (!may_follow(lister, type)) {
        return;
    }
    PlMask ranks = pl_ranks_at_least(lister->turn->hand, copies) & PL_MASK_TO_ACE;
    PlMask starts = pl_mask_runs(ranks, shortest);
    for (int length = shortest; starts; length++, starts &= starts >> 1) {
        list_bodies(lister, type, starts, length, copies);
    }
}

void pk_visit_legal_moves(const PkTurn *turn, PkMoveVisitor *visit, void *context) {
    const PkOptions *options = &turn->rules->options;
    Lister lister = {.turn = turn,
                     .hand_size = pl_ranks_size(turn->hand),
                     .has_duties = !options->split_bombs || turn->next_has_one ||
                                   turn->opening_card != PK_NO_CARD,
                     .visit = visit,
                     .context = context};
    list_sets(&lister, PK_SINGLE, 1);
    list_sets(&lister, PK_PAIR, 2);
    list_chains(&lister, PK_PAIR_CHAIN, 2, 2);
    list_chains(&lister, PK_STRAIGHT, 1, options->shortest_straight);
    list_sets(&lister, PK_TRIO_TWO, 3);
    list_chains(&lister, PK_PLANE, 3, 2);
    PlMask fours = pl_ranks_at_least(turn->hand, 4);
    for (int kickers = 1; fours && kickers <= 3; kickers++) {
        if (pk_allows_four_with(options, kickers)) {
            list_sets(&lister, (PkPlayType)(PK_FOUR_ONE + kickers - 1), 4);
        }
    }
    list_bodies(&lister, PK_BOMB, fours, 1, 4);
    list_bodies(&lister, PK_BOMB, pk_bomb_ranks(turn->rules, turn->hand) & ~fours, 1, 3);
}
