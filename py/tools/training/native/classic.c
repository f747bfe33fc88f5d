// The classic player: classic.py. It finds its long runs in another order than runs.py.

#include "game.h"

enum { ABOUT_TO_GO_OUT = 2, EFFORT = 240 };

static Cards preferring(Cards cards, Cards wanted) {
    return cards & wanted ? cards & wanted : cards;
}

// Keeps, by its top card, the longest move that this one begins. Returns the effort that remains.
static int extend(const Table *at, Move move, Hand left, int effort, Move *longest, Cards *tops) {
    const Pack *pack = pack_of(at, at->turn);
    int top = top_of(&move);
    bool is_longer = !has(*tops, top) || move.laid > longest[top].laid;
    if (is_longer && (left.any || has(pack->finishers, top))) {
        longest[top] = move;
        *tops |= BIT(top);
    }
    if (move.laid++ == MOST_LAID) return effort;
    EACH(card, left.any & pack->joiners[top]) {
        move.cards[move.laid - 1] = card;
        effort = extend(at, move, without(left, card), effort - 1, longest, tops);
        if (effort <= 0) break;
    }
    return effort;
}

// The moves of several cards, with nothing named yet: for each top card, as many as can be laid.
int layings(const Table *at, Cards starts, Move *laid) {
    const Pack *pack = pack_of(at, at->turn);
    Hand hand = at->hands[at->turn];
    Move longest[MOST_CARDS];
    Cards tops = 0;
    EACH(first, pack->several ? starts & pack->plain & ~pack->demands : 0) {
        Move move = alone(first);
        Hand rest = without(hand, first);
        if (may_run(at)) {
            extend(at, move, rest, EFFORT / size(starts), longest, &tops);
            continue;
        }
        EACH(top, rest.any & pack->alike[first] & ~tops) {
            Hand under = without(rest, top);
            move.laid = 1;
            EACH(card, under.any & pack->alike[first]) move.cards[move.laid++] = card;
            EACH(card, under.twice & pack->alike[first]) move.cards[move.laid++] = card;
            move.cards[move.laid++] = top;
            if (move.laid == count(hand) && !has(pack->finishers, top)) continue;
            longest[top] = move;
            tops |= BIT(top);
        }
    }
    int found = 0;
    EACH(top, tops) if (longest[top].laid > 1) laid[found++] = longest[top];
    return found;
}

static int hindrance(const Table *at, int card) {
    const Pack *pack = pack_of(at, at->turn);
    if (count(at->hands[seat_after(at, at->turn)]) > ABOUT_TO_GO_OUT) return 0;
    return 2 * has(pack->attacks, card) + has(pack->skips | pack->reverses | pack->demands, card);
}

static Cards sensible(const Table *at, Cards cards) {
    const Pack *pack = pack_of(at, at->turn);
    Hand hand = at->hands[at->turn];
    Cards finishers = pack->finishers & ~pack->drawers;
    if (held(hand, finishers) > 1) finishers &= pack->doublers & pack->plain;
    if (held(hand, finishers) == 1) cards = preferring(cards, ~finishers);
    if (may_run(at)) return cards;
    Cards blows[3] = {0};
    EACH(card, cards) blows[hindrance(at, card)] |= BIT(card);
    cards = blows[2] ? blows[2] : blows[1] ? blows[1] : cards;
    for (int seat = 0; pack->penalty_scoring && seat < at->players; seat++) {
        if (count(at->hands[seat]) > ABOUT_TO_GO_OUT || count(hand) <= ABOUT_TO_GO_OUT) continue;
        int dearest = pack->points[costliest(cards)];
        EACH(card, cards) if (pack->points[card] < dearest) cards ^= BIT(card);
        return cards;
    }
    return preferring(cards, pack->drawers);
}

// Of two numbers under 128, the first counts for more.
static int64_t ranked(int64_t first, int then) { return first * 128 + then; }

#define RANKED(first, second, third) ranked(ranked(first, second), third)

// How the moves from one card compare or, under runs, all moves.
static int64_t merit(const Table *at, const Move *move) {
    const Pack *pack = pack_of(at, at->turn);
    Hand hand = at->hands[at->turn], kept = hand;
    Cards finishers = pack->finishers & ~pack->drawers, laid = 0;
    for (int index = 0; index < move->laid; index++) {
        kept = without(kept, move->cards[index]);
        laid |= BIT(move->cards[index]);
    }
    int top = top_of(move), suit = move->suit == NONE ? pack->suit[top] : move->suit;
    bool is_clear = kept.any ? laid & pack->drawers : has(finishers, top);
    int64_t merit = move->laid * 2;
    if (may_run(at)) {
        int urgency = (!kept.any && is_clear) * 8 + hindrance(at, top) * 2 + has(pack->plain, top);
        merit = ranked(urgency, merit + ((kept.any & finishers) != 0));
    }
    int demanded = move->rank == NONE ? 0 : held(hand, pack->of_rank[move->rank]);
    int followers = suit == NO_SUIT ? 0 : held(may_run(at) ? kept : hand, pack->in_suit[suit]);
    return RANKED(RANKED(merit * 2 + is_clear, demanded, followers), move->suit + 1, top);
}

static Move best_from(const Table *at, Cards starts) {
    Move laid[2 * MOST_CARDS], ways[RANKS], choice = {0};
    int found = layings(at, starts, laid);
    EACH(card, starts) laid[found++] = alone(card);
    int64_t best = -1;
    while (found--) {
        int choices = ways_to_lay(at, laid[found], ways);
        for (int way = 0; way < choices; way++) {
            int64_t worth = merit(at, &ways[way]);
            if (worth > best) best = worth, choice = ways[way];
        }
    }
    return choice;
}

Move classic_play(const Table *at, Cards cards) {
    const Pack *pack = pack_of(at, at->turn);
    cards = sensible(at, cards);
    if (may_run(at)) return best_from(at, cards);
    Move choice = {0};
    int64_t best = -1;
    EACH(card, preferring(cards, pack->plain)) {
        Move move = best_from(at, BIT(card));
        int top = top_of(&move);
        Cards suit = has(pack->plain, top) ? pack->in_suit[pack->suit[top]] : 0;
        int64_t worth = RANKED(move.laid, held(at->hands[at->turn], suit), top);
        if (worth > best) best = worth, choice = move;
    }
    return choice;
}
