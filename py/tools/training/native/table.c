// The rules: deck.py and playout.py, without the countdown. The call is always made.

#include "game.h"

enum { MAX_RESHUFFLES = 50, MODULUS = 2147483647, MULTIPLIER = 48271 };

int64_t seeded(int64_t seed) { return seed % (MODULUS - 1) + 1; }

int roll(int64_t *dice, int bound) {
    *dice = *dice * MULTIPLIER % MODULUS;
    return *dice * bound / MODULUS;
}

void shuffle(int64_t *dice, uint8_t *cards, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = roll(dice, last + 1), card = cards[last];
        cards[last] = cards[other];
        cards[other] = card;
    }
}

int total(const Deck *deck, Cards cards) {
    int points = 0;
    EACH(card, cards) points += deck->points[card];
    return points;
}

Cards stacking(const Deck *deck, int top, int suit) {
    Cards mixed = deck->mixed_stacking ? deck->in_suit[suit] | deck->wilds : 0;
    return has(deck->stackers, top) ? (deck->same_rank[top] | mixed) & deck->attacks : 0;
}

Cards allowed(const Deck *deck, int top, int suit, bool named, int owed, bool skipped) {
    if (owed) {
        Cards answers = stacking(deck, top, suit) | (deck->same_rank[top] & deck->shields);
        return has(deck->cancellable, top) ? answers | deck->wilds : answers;
    }
    if (skipped) return deck->same_rank[top] & deck->skips;
    Cards matching = deck->in_suit[suit] | (deck->same_rank[top] & deck->plain);
    return named && !deck->wild_on_wild ? matching : matching | deck->wilds;
}

int seats_moved(const Deck *deck, int card, int players) {
    if (has(deck->skips, card)) return 2 % players;
    if (has(deck->reverses, card)) return players > 2 ? -1 : 0;
    return !has(deck->agains, card);
}

Cards playable(const Table *at) {
    Cards hand = at->hands[at->turn];
    Cards cards = allowed(at->deck, at->top, at->suit, at->named, at->owed, at->skip_pending);
    return hand & (size(hand) > 1 ? cards : cards & at->deck->finishers);
}

static bool can_draw(const Table *at) {
    return at->stock_size || (at->buried && at->reshuffles < MAX_RESHUFFLES);
}

Action without_playing(const Table *at, Cards cards) {
    if (at->owed) return TAKE;
    if (at->skip_pending) return WAIT;
    if (cards && !at->deck->free_draw) return 0;
    bool drew_playable = at->drawn && has(cards, at->last_drawn);
    if (at->drawn != at->deck->draws && !drew_playable && can_draw(at)) return DRAW;
    return at->drawn || !cards ? PASS : 0;
}

static void draw(Table *at) {
    if (!at->stock_size) {
        int64_t dice = seeded(at->salt + at->reshuffles++);
        EACH(card, at->buried) at->stock[at->stock_size++] = card;
        shuffle(&dice, at->stock, at->stock_size);
        at->buried = 0;
    }
    at->last_drawn = at->stock[--at->stock_size];
    at->hands[at->turn] |= BIT(at->last_drawn);
}

static void move_on(Table *at, int steps) {
    at->drawn = 0;
    at->turn = (at->turn + steps * at->direction + 2 * at->players) % at->players;
}

static void play(Table *at, Action action) {
    const Deck *deck = at->deck;
    int card = top_of(action), steps = 1;
    Cards laid = laid_by(action);
    if (!(laid & stacking(deck, at->top, at->suit))) at->owed = 0;
    at->hands[at->turn] ^= laid;
    at->buried |= BIT(at->top) | (laid ^ BIT(card));
    at->top = card;
    at->suit = action & 3;
    at->named = has(deck->wilds, card);
    at->passes = 0;
    if (!at->hands[at->turn]) {
        at->winner = at->turn;
        return;
    }
    if (at->skip_pending || has(deck->passed_on, card)) {
        at->skip_pending = true;
    } else if (has(deck->with_action, card)) {
        at->owed += deck->attack[card] * size(laid);
        steps = seats_moved(deck, card, at->players);
        if (has(deck->reverses, card)) {
            at->direction = -at->direction;
            steps = -steps;
        }
    }
    move_on(at, steps);
}

static int burden(const Table *at, int seat) {
    return total(at->deck, at->hands[seat]) * 64 + size(at->hands[seat]);
}

static void pass(Table *at) {
    at->passes = at->drawn ? 0 : at->passes + 1;
    move_on(at, 1);
    if (at->passes < at->players) return;
    for (int step = 1; step <= at->players; step++) {
        int seat = (at->dealer + step) % at->players;
        if (at->winner < 0 || burden(at, seat) < burden(at, at->winner)) at->winner = seat;
    }
}

void apply(Table *at, Action action) {
    if (action >= 0) {
        play(at, action);
    } else if (action == DRAW) {
        draw(at);
        at->drawn++;
        at->passes = 0;
        if (at->deck->draw_ends_turn) move_on(at, 1);
    } else if (action == TAKE) {
        while (at->owed-- && can_draw(at)) draw(at);
        at->owed = at->passes = 0;
        if (!at->deck->play_after_penalty) move_on(at, 1);
    } else if (action == WAIT) {
        at->skip_pending = false;
        move_on(at, 1);
    } else {
        pass(at);
    }
}

int worth(const Table *at, int seat) {
    if (at->winner < 0 || seat == at->winner) return 0;
    bool is_doubled = has(at->deck->doublers, at->top) && !at->hands[at->winner];
    return total(at->deck, at->hands[seat]) * (is_doubled ? 2 : 1);
}
