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
    NAMED = 170,
    NAMED_FOR_LAST_CARD = 1600,
};

void open_belief(Belief *belief, const Table *at) {
    Hand unseen = {0};
    for (int index = 0; index < at->stock_size; index++) unseen = with(unseen, at->stock[index]);
    for (int seat = LEARNER + 1; seat < at->players; seat++) {
        EACH(card, at->hands[seat].any) unseen = with(unseen, card);
        EACH(card, at->hands[seat].twice) unseen = with(unseen, card);
    }
    *belief = (Belief){.unseen = unseen, .players = at->players};
    for (int seat = LEARNER + 1; seat < at->players; seat++) {
        belief->counts[seat] = count(at->hands[seat]);
        belief->stale[seat] = true;
        EACH(card, unseen.any) belief->chances[seat][card] = copies(unseen, card) * CERTAIN;
    }
}

const int *chances(Belief *belief, int seat) {
    int *holds = belief->chances[seat];
    if (belief->stale[seat]) {
        belief->stale[seat] = false;
        int64_t sum = 0, wanted = belief->counts[seat] * CERTAIN;
        for (int card = 0; card < MOST_CARDS; card++) sum += holds[card];
        EACH(card, belief->unseen.any) {
            int all = copies(belief->unseen, card) * CERTAIN;
            holds[card] = least(all, holds[card] * wanted / most(sum, 1));
        }
    }
    return holds;
}

void stock_chances(Belief *belief, int *stock) {
    int elsewhere[MOST_CARDS] = {0};
    for (int seat = LEARNER + 1; seat < belief->players; seat++) {
        const int *holds = chances(belief, seat);
        for (int card = 0; card < MOST_CARDS; card++) elsewhere[card] += holds[card];
    }
    for (int card = 0; card < MOST_CARDS; card++) {
        int all = copies(belief->unseen, card) * CERTAIN;
        stock[card] = all ? most(all - elsewhere[card], CERTAIN / 64) : 0;
    }
}

static void scale(Belief *belief, int seat, Cards cards, int64_t percent) {
    int *holds = belief->chances[seat];
    EACH(card, cards & belief->unseen.any) holds[card] = (holds[card] * percent + 99) / 100;
    belief->stale[seat] = true;
}

static void saw(Belief *belief, int card) {
    belief->unseen = without(belief->unseen, card);
    int left = copies(belief->unseen, card);
    for (int seat = LEARNER + 1; seat < belief->players; seat++) {
        if (belief->chances[seat][card]) belief->stale[seat] = true;
        belief->chances[seat][card] = belief->chances[seat][card] * left / (left + 1);
    }
}

static void received(Belief *belief, int seat, Cards but) {
    int stock[MOST_CARDS], sum = 0, *holds = belief->chances[seat];
    stock_chances(belief, stock);
    Cards among = belief->unseen.any & ~but;
    EACH(card, among) sum += stock[card];
    EACH(card, among) {
        int all = copies(belief->unseen, card) * CERTAIN;
        holds[card] = least(all, holds[card] + stock[card] * CERTAIN / sum);
    }
    belief->counts[seat]++;
}

static Cards passed_over(const Table *at) {
    Cards cards = allowed(at, at->turn);
    return count(at->hands[at->turn]) > 1 ? cards : cards & at->rules->finishers;
}

// Before the card joins the hand.
void note_card(Belief *belief, const Table *at, int seat, int card, bool is_draw) {
    if (seat == LEARNER) return saw(belief, card);
    if (!is_draw) return received(belief, seat, 0);
    if (!at->drawn) scale(belief, seat, passed_over(at), at->rules->free_draw ? DREW_BY_CHOICE : 0);
    memcpy(belief->before_last_draw, chances(belief, seat), sizeof belief->before_last_draw);
    received(belief, seat, at->rules->draw_ends_turn ? 0 : passed_over(at));
}

static void chose(Belief *belief, int seat, const Pack *pack, int card, Cards among, int old) {
    Cards plain = among & pack->plain;
    if (has(pack->wilds, card)) return scale(belief, seat, plain, SPENT_WILD_BY_CHOICE);
    Cards same_suit = pack->in_suit[pack->suit[card]], costlier = 0;
    EACH(other, among & same_suit) {
        if (pack->points[other] > pack->points[card]) costlier |= BIT(other);
    }
    scale(belief, seat, costlier, KEPT_COSTLIER_CARD);
    scale(belief, seat, plain & ~same_suit, PREFERRED_OTHER_SUIT);
    if (pack->suit[card] != old) scale(belief, seat, same_suit, SWITCHED_TO_SUIT);
}

static void named(Belief *belief, int seat, Cards cards) {
    int left = belief->counts[seat];
    if (left) scale(belief, seat, cards, NAMED + NAMED_FOR_LAST_CARD / (left * left));
}

static void laid(Belief *belief, const Table *at, const Move *move) {
    const Pack *pack = pack_of(at, at->turn);
    int seat = at->turn;
    for (int index = 0; index < move->laid; index++) {
        int card = move->cards[index];
        if (index) {
            chose(belief, seat, pack, card, 0, pack->suit[move->cards[index - 1]]);
        } else if (at->drawn) {
            memcpy(belief->chances[seat], belief->before_last_draw, sizeof *belief->chances);
        } else {
            chose(belief, seat, pack, card, allowed(at, seat), at->suit);
        }
        belief->counts[seat]--;
        belief->stale[seat] = true;
        saw(belief, card);
    }
    if (move->suit != NONE) named(belief, seat, pack->in_suit[move->suit]);
    scale(belief, seat, pack->joiners[top_of(move)], KEPT_A_JOINER);
}

// An opponent's, before it is made.
void note_move(Belief *belief, const Table *at, const Move *move) {
    int seat = at->turn;
    if (move->kind == PLAY) laid(belief, at, move);
    bool gives_in = move->kind == TAKE || move->kind == WAIT;
    if (gives_in) scale(belief, seat, passed_over(at), GAVE_IN_BY_CHOICE);
    if (move->kind == PASS && !at->drawn) scale(belief, seat, passed_over(at), 0);
}

void note_demand(Belief *belief, const Table *at, int seat) {
    if (seat != LEARNER) named(belief, seat, at->rules->of_rank[at->demand]);
}
