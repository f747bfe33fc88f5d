// What the learner suspects of the other hands: belief.py, told of each move as by memory.py.

#include <string.h>

#include "game.h"

enum {
    DREW_BY_CHOICE = 6,
    GAVE_IN_BY_CHOICE = 10,
    SPENT_WILD_BY_CHOICE = 7,
    KEPT_COSTLIER_CARD = 10,
    KEPT_A_JOINER = 10,
    PREFERRED_OTHER_SUIT = 55,
    SWITCHED_TO_SUIT = 130,
    NAMED_SUIT = 170,
    NAMED_FOR_LAST_CARD = 1600,
};

void open_belief(Belief *belief, const Table *at) {
    Cards unseen = at->deck->everything ^ at->hands[LEARNER] ^ BIT(at->top);
    *belief = (Belief){.deck = at->deck, .unseen = unseen, .players = at->players};
    for (int seat = LEARNER + 1; seat < at->players; seat++) {
        belief->counts[seat] = size(at->hands[seat]);
        belief->stale[seat] = true;
        EACH(card, unseen) belief->chances[seat][card] = CERTAIN;
    }
}

const int *chances(Belief *belief, int seat) {
    int *held = belief->chances[seat];
    if (belief->stale[seat]) {
        belief->stale[seat] = false;
        int64_t sum = 0, wanted = belief->counts[seat] * CERTAIN;
        for (int card = 0; card < MOST_CARDS; card++) sum += held[card];
        EACH(card, belief->unseen) held[card] = least(CERTAIN, held[card] * wanted / most(sum, 1));
    }
    return held;
}

void stock_chances(Belief *belief, int *stock) {
    for (int card = 0; card < MOST_CARDS; card++) stock[card] = CERTAIN;
    for (int seat = LEARNER + 1; seat < belief->players; seat++) {
        const int *held = chances(belief, seat);
        for (int card = 0; card < MOST_CARDS; card++) stock[card] -= held[card];
    }
    for (int card = 0; card < MOST_CARDS; card++) {
        stock[card] = has(belief->unseen, card) ? most(stock[card], CERTAIN / 64) : 0;
    }
}

static void scale(Belief *belief, int seat, Cards cards, int64_t percent) {
    int *held = belief->chances[seat];
    EACH(card, cards & belief->unseen) held[card] = (held[card] * percent + 99) / 100;
    belief->stale[seat] = true;
}

static void saw(Belief *belief, int card) {
    belief->unseen &= ~BIT(card);
    for (int seat = LEARNER + 1; seat < belief->players; seat++) {
        if (belief->chances[seat][card]) belief->stale[seat] = true;
        belief->chances[seat][card] = 0;
    }
}

static void received(Belief *belief, int seat, Cards among) {
    int stock[MOST_CARDS], sum = 0, *held = belief->chances[seat];
    stock_chances(belief, stock);
    among &= belief->unseen;
    EACH(card, among) sum += stock[card];
    EACH(card, among) held[card] = least(CERTAIN, held[card] + stock[card] * CERTAIN / sum);
    belief->counts[seat]++;
}

static void drew(Belief *belief, int seat, Cards cards, bool is_first) {
    const Deck *deck = belief->deck;
    if (is_first) scale(belief, seat, cards, deck->free_draw ? DREW_BY_CHOICE : 0);
    memcpy(belief->before_last_draw, chances(belief, seat), sizeof belief->before_last_draw);
    received(belief, seat, deck->draw_ends_turn ? deck->everything : ~cards);
}

static void played(Belief *belief, int seat, int card, int suit, Cards cards, int old_suit,
                   bool has_drawn) {
    const Deck *deck = belief->deck;
    Cards same_suit = deck->in_suit[suit];
    bool is_wild = has(deck->wilds, card);
    if (has_drawn) {
        memcpy(belief->chances[seat], belief->before_last_draw, sizeof belief->before_last_draw);
    } else if (is_wild) {
        scale(belief, seat, cards & deck->plain, SPENT_WILD_BY_CHOICE);
    } else {
        scale(belief, seat, cards & same_suit & deck->costlier[card], KEPT_COSTLIER_CARD);
        scale(belief, seat, cards & deck->plain & ~same_suit, PREFERRED_OTHER_SUIT);
        if (suit != old_suit) scale(belief, seat, same_suit, SWITCHED_TO_SUIT);
    }
    int left = --belief->counts[seat];
    if (is_wild && left) {
        scale(belief, seat, same_suit, NAMED_SUIT + NAMED_FOR_LAST_CARD / (left * left));
    }
    belief->stale[seat] = true;
    saw(belief, card);
}

// Of several cards, the costliest that may go on the pile goes first, then the costliest left.
static void laid(Belief *belief, const Table *at, Action action, Cards cards) {
    const Deck *deck = at->deck;
    int top = top_of(action), suit = at->suit;
    bool has_drawn = at->drawn;
    for (Cards under = action >> UNDER; under; cards = has_drawn = 0) {
        int card = costliest(cards ? under & cards : under);
        played(belief, at->turn, card, deck->suit[card], cards, suit, has_drawn);
        suit = deck->suit[card];
        under ^= BIT(card);
    }
    played(belief, at->turn, top, action & 3, cards, suit, has_drawn);
    if (deck->several) scale(belief, at->turn, deck->joiners[top] & deck->plain, KEPT_A_JOINER);
}

void observe(Belief *belief, const Table *at, Action action, const Table *after) {
    const Deck *deck = at->deck;
    int seat = at->turn;
    Cards arrivals = after->hands[seat] & ~at->hands[seat];
    if (seat == LEARNER) {
        if (after->reshuffles > at->reshuffles) belief->unseen |= at->buried;
        EACH(card, arrivals) saw(belief, card);
        return;
    }
    Cards cards = allowed(deck, at->top, at->suit, at->named, at->owed, at->skip_pending);
    if (action >= 0) {
        laid(belief, at, action, cards);
        return;
    }
    if (belief->counts[seat] == 1) cards &= deck->finishers;
    if (action == TAKE || action == WAIT) scale(belief, seat, cards, GAVE_IN_BY_CHOICE);
    if (action == PASS && !at->drawn) scale(belief, seat, cards, 0);
    for (int index = 0; index < size(arrivals); index++) {
        if (index == at->stock_size) belief->unseen |= at->buried;
        if (action == DRAW) drew(belief, seat, cards, !at->drawn);
        else received(belief, seat, deck->everything);
    }
}
