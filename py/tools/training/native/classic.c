// The classic player: playout.py.

#include "game.h"

enum { ABOUT_TO_GO_OUT = 2 };

static Cards preferring(Cards cards, Cards wanted) {
    return cards & wanted ? cards & wanted : cards;
}

static Cards sensible(const Table *at, Cards cards) {
    const Deck *deck = at->deck;
    Cards hand = at->hands[at->turn], finishers = hand & deck->finishers;
    if (size(finishers) > 1) finishers &= deck->doublers & deck->plain;
    if (size(finishers) == 1) cards = preferring(cards, ~finishers);
    int following = (at->turn + at->direction + at->players) % at->players;
    if (size(at->hands[following]) <= ABOUT_TO_GO_OUT) {
        Cards blows = cards & deck->attacks ? deck->attacks : deck->skips | deck->reverses;
        cards = preferring(cards, blows);
    }
    if (deck->penalty_scoring && size(hand) > ABOUT_TO_GO_OUT) {
        for (int seat = 0; seat < at->players; seat++) {
            if (size(at->hands[seat]) > ABOUT_TO_GO_OUT) continue;
            EACH(card, cards) if (cards & deck->costlier[card]) cards ^= BIT(card);
        }
    }
    return cards;
}

Action classic_play(const Table *at, Cards cards) {
    const Deck *deck = at->deck;
    Cards hand = at->hands[at->turn];
    int64_t best = -1;
    cards = sensible(at, cards);
    if (!(cards & deck->plain)) {
        for (int suit = 0; suit < SUITS; suit++) {
            best = most(best, size(hand & deck->in_suit[suit]) * SUITS + suit);
        }
        return 4 * costliest(cards) + best % SUITS;
    }
    Action choice = 0;
    EACH(first, cards & deck->plain) {
        Cards laid = deck->several ? hand & deck->joiners[first] : 0, tops = laid & ~BIT(first);
        if (laid == hand) tops &= deck->finishers;
        if (!tops) laid = tops = BIT(first);
        EACH(top, tops) {
            int merit = (size(laid) * 64 + size(hand & deck->in_suit[deck->suit[top]])) * 64 + top;
            if (merit <= best) continue;
            best = merit;
            choice = (laid ^ BIT(top)) << UNDER | (4 * top + deck->suit[top]);
        }
    }
    return choice;
}
