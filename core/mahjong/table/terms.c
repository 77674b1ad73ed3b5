#include "mahjong/table/terms.h"

#include "mahjong/score/evaluate.h"
#include "mahjong/table/birds.h"

/* A seat as every viewer sees it. */
typedef struct Outside {
    MjHand hand;
    MjScoredHand scored;
    MjScene scene;
} Outside;

static MjScene *look_at(Outside *outside, const MjBooks *books, int seat) {
    const MjHolder *holder = &books->parties[seat].holder;
    outside->hand = (MjHand){.size = holder->hand_rules->hand_size - 3 * holder->melds->count};
    outside->scored =
        (MjScoredHand){&outside->hand, holder->melds, holder->hand_rules, &books->rules->score};
    mj_scene_start(&outside->scene, &outside->scored, &holder->flags, 0);
    outside->scene.circumstances &= ~MJ_WON_HOW;
    return &outside->scene;
}

/* How many times a condition applies between the payee and one payer; zero if it does not hold. */
static int times_for(const MjBooks *books, const MjCharge *charge, int payer,
                     const MjCompiled *when) {
    Outside payee_outside;
    Outside payer_outside;
    MjScene *scene = charge->win ? charge->win : look_at(&payee_outside, books, charge->payee);
    scene->payer = look_at(&payer_outside, books, payer);
    scene->payer->circumstances |= (uint32_t)(payer == charge->giver) << MJ_GAVE_TILE;
    int times = mj_evaluate(scene, when) == MJ_HOLDS ? mj_times(scene, when) : 0;
    scene->payer = NULL;
    return times;
}

PlSeatSet mj_payers_where(const MjBooks *books, const MjCharge *charge, const MjCompiled *when) {
    PlSeatSet seats = 0;
    MJ_EACH_SEAT(payer, charge->payers) {
        seats |= times_for(books, charge, payer, when) ? pl_only_seat(payer) : 0;
    }
    return seats;
}

static int stakes_between(const MjBooks *books, const MjCharge *charge, int payer) {
    return books->parties[charge->payee].stake + books->parties[payer].stake;
}

/* The counts that only a payment has. Any other is the condition's to take. */
static int own_count(const MjBooks *books, const MjCharge *charge, int payer, MjFanPer per) {
    if (per == MJ_PER_BIRD) {
        return charge->birds ? mj_count_birds(books, charge->birds, charge->payee, payer).points
                             : 0;
    }
    return per == MJ_PER_STAKE ? stakes_between(books, charge, payer) : 1;
}

static int32_t bounded(int64_t amount) {
    return amount < MJ_MAX_VALUE ? (int32_t)amount : MJ_MAX_VALUE;
}

static int32_t apply(const MjPaymentTerm *term, int times, int32_t value, int32_t amount) {
    int64_t unit = term->of == MJ_OF_VALUE ? value : term->of == MJ_OF_AMOUNT ? amount : 1;
    int64_t start = term->set.present ? unit * times * term->set.value : amount;
    amount = bounded(start + unit * times * term->add);
    for (int i = 0; i < times && term->times.present; i++) {
        amount = bounded((int64_t)amount * term->times.value);
    }
    for (int i = 0; i < times && term->divide_by.present; i++) {
        amount = (amount + term->divide_by.value - 1) / term->divide_by.value;
    }
    return term->at_most.present ? pl_min(amount, term->at_most.value) : amount;
}

static bool smallest_is_within(const MjDues *dues, PlSeatSet payers, const MjAmountRange *range) {
    int32_t smallest = INT32_MAX;
    MJ_EACH_SEAT(payer, payers) {
        smallest = pl_min(smallest, dues->of[payer]);
    }
    return smallest >= range->min && (!range->max.present || smallest <= range->max.value);
}

static void apply_to_all(const MjBooks *books, const MjCharge *charge, int index, MjDues *dues) {
    const MjPaymentTerm *term = &mj_pay_options(books)->payments.items[index];
    if (!mj_term_is_on(term, charge->occasion) ||
        !smallest_is_within(dues, charge->payers, &term->smallest.value)) {
        return;
    }
    MJ_EACH_SEAT(payer, charge->payers) {
        int times = times_for(books, charge, payer, &books->rules->pay.terms[index]) *
                    own_count(books, charge, payer, term->per);
        if (times) {
            dues->of[payer] = apply(term, times, charge->value, dues->of[payer]);
            if (term->capped && books->rules->score.cap) {
                dues->of[payer] = pl_min(dues->of[payer], books->rules->score.limit_value);
            }
        }
    }
}

MjDues mj_dues(const MjBooks *books, const MjCharge *charge) {
    MjDues dues = {0};
    bool adds_stakes = charge->occasion == MJ_ON_WIN && !books->rules->pay.counts_stakes;
    MJ_EACH_SEAT(payer, charge->payers) {
        dues.of[payer] = charge->value + (adds_stakes ? stakes_between(books, charge, payer) : 0);
    }
    for (int i = 0; i < mj_pay_options(books)->payments.count; i++) {
        apply_to_all(books, charge, i, &dues);
    }
    /* Birds and flowers alone may take a share a little past the ceiling. */
    int32_t most = pl_max(books->rules->score.ceiling, charge->value);
    MJ_EACH_SEAT(payer, charge->payers) {
        dues.of[payer] = pl_min(dues.of[payer], most);
    }
    return dues;
}

void mj_collect(MjBooks *books, const MjCharge *charge, PlReason reason) {
    MjDues dues = mj_dues(books, charge);
    MJ_EACH_SEAT(payer, charge->payers) {
        mj_pay(books, payer, charge->payee, dues.of[payer], reason);
    }
}
