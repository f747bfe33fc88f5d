// A move as the networks see it: features.py, then what only the critic sees.

#include <string.h>

#include "game.h"

enum { CARD = UNIT / 4 };

#define PUT(...) put(row, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

typedef struct {
    const int *chances;
    int seat, count, points, lacks_wild;
    int suit_length[SUITS], lacks_suit[SUITS], lacks_rank[MOST_CARDS];
} Outlook;

typedef struct {
    const Table *at;
    Cards unseen;
    int stock[MOST_CARDS], stock_total;
    Outlook opponents[MOST_SEATS - 1];  // in order of play
} Describer;

// The position that a move leaves.
typedef struct {
    Cards hand, replies;
    int top, suit, owed, steps;
    const Outlook *rival, *middle, *last;
} Sequel;

static void put(uint8_t **row, const int *values, int count) {
    for (int index = 0; index < count; index++) *(*row)++ = least(values[index], 255);
}

static int none_among(const Outlook *seen, int expected) {
    int miss = most(0, CERTAIN - expected / seen->count), chance = CERTAIN;
    for (int card = 0; card < seen->count; card++) chance = chance * miss / CERTAIN;
    return chance * UNIT / CERTAIN;
}

static int expected_among(const Outlook *seen, Cards cards) {
    int expected = 0;
    EACH(card, cards) expected += seen->chances[card];
    return expected;
}

static int lacks(const Outlook *seen, Cards cards) {
    return none_among(seen, expected_among(seen, cards));
}

static void look_at(Outlook *seen, Belief *belief, int seat, Cards own_hand) {
    const Deck *deck = belief->deck;
    *seen = (Outlook){.seat = seat, .count = belief->counts[seat]};
    seen->chances = chances(belief, seat);
    EACH(card, belief->unseen) seen->points += seen->chances[card] * deck->points[card];
    seen->points /= CERTAIN;
    for (int suit = 0; suit < SUITS; suit++) {
        int held = expected_among(seen, deck->in_suit[suit]);
        seen->suit_length[suit] = held * UNIT / (2 * CERTAIN);
        seen->lacks_suit[suit] = none_among(seen, held);
    }
    seen->lacks_wild = lacks(seen, deck->wilds);
    EACH(card, own_hand) seen->lacks_rank[card] = lacks(seen, deck->same_rank[card]);
}

static Sequel sequel_of(const Describer *it, Action action) {
    const Table *at = it->at;
    const Deck *deck = at->deck;
    Sequel next = {.hand = at->hands[LEARNER], .top = at->top, .suit = at->suit, .steps = 1};
    if (action >= 0) {
        Cards laid = laid_by(action), stacked = laid & stacking(deck, at->top, at->suit);
        next.top = top_of(action);
        next.suit = action & 3;
        next.hand ^= laid;
        next.owed = deck->attack[next.top] * size(laid) + (stacked ? at->owed : 0);
        next.steps = seats_moved(deck, next.top, at->players);
    }
    int last = at->players - 2;
    next.rival = &it->opponents[next.steps < 0 ? last : most(next.steps - 1, 0)];
    next.middle = &it->opponents[(last + 1) / 2];
    next.last = &it->opponents[next.steps < 0 ? 0 : last];
    next.replies = allowed(deck, next.top, next.suit, has(deck->wilds, next.top), next.owed, false);
    return next;
}

static void order_suits(const Describer *it, const Sequel *next, int *order) {
    int keys[SUITS];
    for (int suit = 0; suit < SUITS; suit++) {
        int length = suit == next->suit ? 64 : size(next->hand & it->at->deck->in_suit[suit]);
        keys[suit] = (length * 256 + it->opponents[0].lacks_suit[suit]) * SUITS + suit;
    }
    for (int suit = 0; suit < SUITS; suit++) {
        int ahead = 0;
        for (int other = 0; other < SUITS; other++) ahead += keys[other] > keys[suit];
        order[ahead] = suit;
    }
}

static void move_features(uint8_t **row, const Table *at, const Sequel *next, Action action) {
    bool is_play = action >= 0;
    PUT(UNIT * (action == DRAW),
        UNIT * (action == PASS),
        UNIT * (action == TAKE || action == WAIT),
        UNIT * (is_play && has(at->deck->wilds, next->top)),
        UNIT * (next->steps == 0),
        UNIT * (next->steps == 2),
        UNIT * (next->steps < 0),
        UNIT * (next->suit != at->suit),
        next->owed * CARD,
        at->deck->points[next->top] * 2 * is_play,
        size(at->hands[LEARNER] ^ next->hand) * UNIT / 2);
}

static void hand_features(uint8_t **row, const Deck *deck, const Sequel *next) {
    Cards hand = next->hand, same_rank = deck->same_rank[next->top] & deck->plain;
    Cards follow_ups = hand & (deck->in_suit[next->suit] | same_rank);
    int cards = size(hand), wilds = size(hand & deck->wilds), paired = 0;
    EACH(card, hand & deck->plain) paired += size(hand & deck->joiners[card]) > 1;
    PUT(cards * CARD / 2,
        UNIT * (cards == 1),
        UNIT * (cards == 2),
        UNIT * (cards == 3),
        UNIT * (wilds > 0),
        wilds * UNIT / 2,
        UNIT * (cards == wilds),
        UNIT * (cards == wilds + 1),
        total(deck, hand & deck->plain) * 2,
        total(deck, hand & deck->wilds) / 2,
        size(hand & same_rank) * UNIT / 2,
        UNIT * (follow_ups != 0),
        UNIT * ((follow_ups & deck->with_action) != 0),
        size(hand & deck->attacks) * UNIT / 2,
        size(hand & (deck->skips | deck->reverses | deck->agains)) * UNIT / 2,
        UNIT * !(hand & deck->finishers),
        UNIT * ((hand & deck->doublers) != 0),
        UNIT * ((hand & deck->shields) != 0),
        paired * CARD * deck->several);
}

static void reply_features(uint8_t **row, const Describer *it, const Sequel *next) {
    const Deck *deck = it->at->deck;
    const Outlook *rival = next->rival;
    Cards cards = next->replies & it->unseen, followable = 0;
    EACH(card, next->hand & deck->plain) {
        followable |= deck->in_suit[deck->suit[card]] | deck->same_rank[card];
    }
    int replies = 0, good_replies = 0, switches = 0, draws = 0, good_draws = 0;
    EACH(card, cards & deck->plain) {
        int held = rival->chances[card], in_stock = it->stock[card];
        replies += held;
        draws += in_stock;
        good_replies += held * has(followable, card);
        good_draws += in_stock * has(followable, card);
        switches += held * (deck->suit[card] != next->suit);
    }
    int stuck = lacks(rival, cards);
    PUT(stuck,
        stuck * (rival->count == 1),
        stuck * (rival->count == 2),
        none_among(rival, replies),
        lacks(rival, cards & deck->attacks),
        switches * 2 * UNIT / CERTAIN,
        good_replies * UNIT / (replies + 1),
        (replies - good_replies) * UNIT / CERTAIN,
        draws * 3 * UNIT / it->stock_total,
        good_draws * UNIT / (draws + 1),
        size(followable & it->unseen) * UNIT / (size(it->unseen) + 1));
}

static void suit_features(uint8_t **row, const Describer *it, const Sequel *next, int suit) {
    const Deck *deck = it->at->deck;
    Cards cards = next->hand & deck->in_suit[suit], mates = 0;
    int safest = 0;
    EACH(card, cards) {
        mates |= deck->same_rank[card] ^ BIT(card);
        safest = most(safest, next->rival->lacks_rank[card]);
    }
    PUT(size(cards) * CARD,
        UNIT * (size(cards) > 0),
        UNIT * (size(cards) > 1),
        total(deck, cards) * 3,
        size(mates & next->hand) * UNIT / 2,
        size(mates & it->unseen) * CARD / 2,
        size(mates & it->unseen & deck->in_suit[next->suit]) * CARD,
        safest,
        size(cards & deck->with_action) * UNIT / 2,
        size(it->unseen & deck->in_suit[suit]) * CARD / 2,
        next->rival->suit_length[suit],
        next->rival->lacks_suit[suit],
        next->middle->lacks_suit[suit],
        next->last->lacks_suit[suit]);
}

static void table_features(uint8_t **row, const Describer *it, const int *needs) {
    const Table *at = it->at;
    const Deck *deck = at->deck;
    int need = needs[LEARNER], at_stake = 0, opponents = at->players - 1;
    for (int index = 0; index < opponents; index++) at_stake += it->opponents[index].points;
    PUT(UNIT * (at->players == 3),
        UNIT * (at->players == 4),
        least(need, 150) * UNIT / 100,
        most(0, UNIT - need * UNIT / 30),
        least(at_stake * UNIT / (need + 1), 2 * UNIT),
        at->stock_size * 2,
        at->owed * CARD,
        UNIT * deck->free_draw,
        least(deck->draws, 6) * CARD,
        UNIT * deck->wild_on_wild,
        size(deck->attacks & it->unseen) * CARD / 2,
        UNIT * deck->draw_ends_turn,
        UNIT * deck->several,
        UNIT * deck->penalty_scoring);
    for (int third = 0; third < 3; third++) {
        const Outlook *seen = &it->opponents[(int[]){0, opponents / 2, opponents - 1}[third]];
        PUT(seen->count * UNIT / 8,
            UNIT * (seen->count == 1),
            UNIT * (seen->count == 2),
            UNIT - seen->lacks_wild,
            seen->points,
            least(needs[seen->seat], 150) * UNIT / 100,
            most(0, UNIT - needs[seen->seat] * UNIT / 50));
    }
}

// The hidden cards. They explain away luck, so that fewer rounds teach as much.
static void peek(uint8_t **row, const Table *at, const Sequel *next, const int *order) {
    const Deck *deck = at->deck;
    Cards rival = at->hands[next->rival->seat], others = 0;
    for (int seat = LEARNER + 1; seat < at->players; seat++) others |= at->hands[seat];
    bool is_stuck = !(rival & next->replies);
    PUT(UNIT * is_stuck,
        UNIT * (is_stuck && size(rival) == 1),
        UNIT * !(rival & next->replies & deck->plain),
        UNIT * ((rival & deck->same_rank[next->top]) != 0),
        size(rival & deck->wilds) * UNIT / 2,
        size(others & deck->wilds) * UNIT / 2,
        size(others & deck->with_action) * UNIT / 8,
        UNIT * !(rival & deck->plain));
    for (int index = 0; index < SUITS; index++) {
        Cards suit = deck->in_suit[order[index]];
        PUT(size(rival & suit) * CARD, UNIT * !(rival & suit), size(others & suit) * CARD);
    }
}

// The belief is a copy: reading it rounds its chances, and the expert starts afresh each turn.
void describe(const Table *at, Belief belief, const int *needs, const Action *actions, int count,
              uint8_t *rows) {
    Describer it = {.at = at, .unseen = belief.unseen};
    stock_chances(&belief, it.stock);
    for (int card = 0; card < MOST_CARDS; card++) it.stock_total += it.stock[card];
    it.stock_total = most(it.stock_total, 1);
    for (int step = 1; step < at->players; step++) {
        int seat = (step * at->direction + at->players) % at->players;
        look_at(&it.opponents[step - 1], &belief, seat, at->hands[LEARNER]);
    }
    uint8_t shared[FEATURES], *shared_end = shared;
    table_features(&shared_end, &it, needs);
    for (int index = 0; index < count; index++) {
        Sequel next = sequel_of(&it, actions[index]);
        int order[SUITS];
        order_suits(&it, &next, order);
        move_features(&rows, at, &next, actions[index]);
        hand_features(&rows, at->deck, &next);
        reply_features(&rows, &it, &next);
        for (int rank = 0; rank < SUITS; rank++) suit_features(&rows, &it, &next, order[rank]);
        memcpy(rows, shared, shared_end - shared);
        rows += shared_end - shared;
        peek(&rows, at, &next, order);
    }
}
