// The rules: the engine's legal.py, play.py and scoring.py. Moves are trusted to be legal.

#include "game.h"

enum { MAX_RESHUFFLES = 50, FIRST_COUNT = 8, MODULUS = 2147483647, MULTIPLIER = 48271 };

int64_t seeded(int64_t seed) { return seed % (MODULUS - 1) + 1; }

int roll(int64_t *dice, int bound) {
    *dice = *dice * MULTIPLIER % MODULUS;
    return *dice * bound / MODULUS;
}

static void shuffle_in(Table *at, Hand cards, int64_t *dice) {
    EACH(card, cards.any) at->stock[at->stock_size++] = card;
    EACH(card, cards.twice) at->stock[at->stock_size++] = card;
    for (int last = at->stock_size - 1; last > 0; last--) {
        int other = roll(dice, last + 1), card = at->stock[last];
        at->stock[last] = at->stock[other];
        at->stock[other] = card;
    }
}

int total(const Pack *pack, Hand hand, Cards cards) {
    int points = 0;
    EACH(card, hand.any & cards) points += pack->points[card] * copies(hand, card);
    return points;
}

int seat_after(const Table *at, int seat) {
    do seat = (seat + at->direction + at->players) % at->players;
    while (at->places[seat]);
    return seat;
}

static Cards stacking(const Table *at, const Pack *pack) {
    Cards fitting = pack->of_rank[pack->rank[at->top]];
    if (pack->mixed_stacking) fitting |= pack->in_suit[at->suit] | pack->wilds;
    return has(pack->stackers, at->top) ? fitting & pack->attacks : 0;
}

// With no attack or skip to answer.
Cards matching(const Table *at, const Pack *pack) {
    if (at->demand != NONE) return pack->demands | pack->of_rank[at->demand];
    Cards plain = pack->in_suit[at->suit] | (pack->of_rank[pack->rank[at->top]] & pack->plain);
    return at->named && !pack->wild_on_wild ? plain : plain | pack->wilds;
}

// From a hand of more than one.
Cards allowed(const Table *at, int seat) {
    const Pack *pack = pack_of(at, seat);
    Cards same_rank = pack->of_rank[pack->rank[at->top]];
    if (!at->owed) return at->skip_pending ? same_rank & pack->skips : matching(at, pack);
    Cards answers = stacking(at, pack) | (same_rank & pack->shields);
    return has(pack->cancellable, at->top) ? answers | pack->wilds : answers;
}

Cards playable(const Table *at) {
    Hand hand = at->hands[at->turn];
    Cards cards = hand.any & allowed(at, at->turn);
    return count(hand) > 1 ? cards : cards & at->rules->finishers;
}

bool may_run(const Table *at) { return at->rules->runs && !at->owed && !at->skip_pending; }

static bool can_refill(const Table *at) {
    return at->stock_size || at->reshuffles < MAX_RESHUFFLES;
}

static bool can_draw(const Table *at) {
    return at->stock_size || (at->buried.any && can_refill(at));
}

int instead_of_playing(const Table *at, Cards cards) {
    if (at->owed) return TAKE;
    if (at->skip_pending) return WAIT;
    if (cards && !at->rules->free_draw) return NONE;
    bool drew_playable = at->drawn && has(cards, at->last_drawn);
    if (at->drawn != at->rules->draws && !drew_playable && can_draw(at)) return DRAW;
    return at->drawn || !cards ? PASS : NONE;
}

static bool steps_down(const Table *at) { return at->countdown[at->turn] > 1 && can_refill(at); }

static bool stays_in(const Table *at, int top) {
    return steps_down(at) || (has(at->rules->drawers, top) && can_refill(at));
}

static bool ends_round(const Table *at, int top) {
    return !stays_in(at, top) && !(at->rules->playing_on && at->still_in > 2);
}

// Always with the call.
int ways_to_lay(const Table *at, Move laid, Move *moves) {
    const Pack *pack = pack_of(at, at->turn);
    int top = top_of(&laid), left = count(at->hands[at->turn]) - laid.laid, ways = 0;
    laid.suit = laid.rank = NONE;
    laid.call = left == 1 && pack->call;
    bool is_naming = left || !ends_round(at, top);
    if (is_naming && has(pack->wilds & ~pack->suitless, top)) {
        for (laid.suit = 0; laid.suit < SUITS; laid.suit++) moves[ways++] = laid;
    } else if (is_naming && has(pack->demands, top)) {
        for (laid.rank = 0; laid.rank < RANKS; laid.rank++) {
            if (has(pack->plain_ranks, laid.rank)) moves[ways++] = laid;
        }
    } else {
        moves[ways++] = laid;
    }
    return ways;
}

static void draw(Table *at, int seat, bool is_draw, Belief *belief) {
    if (!at->stock_size) {
        int64_t dice = seeded(at->salt + at->reshuffles++);
        shuffle_in(at, at->buried, &dice);
        at->buried = (Hand){0};
        for (int index = 0; belief && index < at->stock_size; index++) {
            belief->unseen = with(belief->unseen, at->stock[index]);
        }
    }
    at->last_drawn = at->stock[--at->stock_size];
    if (belief) note_card(belief, at, seat, at->last_drawn, is_draw);
    at->hands[seat] = with(at->hands[seat], at->last_drawn);
}

static void receive(Table *at, int seat, int due, Belief *belief) {
    while (due-- && can_draw(at)) draw(at, seat, false, belief);
}

static void take_effect(Table *at, const Pack *pack, int cards, int demanded) {
    int seat = at->turn, top = at->top, others = at->still_in - !at->places[seat];
    at->turn = seat_after(at, seat);
    if (has(pack->attacks, top)) {
        at->owed += pack->attack[top] * cards;
    } else if (has(pack->skips, top) && (has(pack->passed_on, top) || at->skip_pending)) {
        at->skip_pending = true;
    } else if (has(pack->skips, top)) {
        int skips = pack->skips_add_up ? least(cards, others) : 1;
        while (skips--) at->turn = seat_after(at, at->turn);
    } else if (has(pack->reverses, top)) {
        at->direction = -at->direction;
        at->turn = others > 1 ? seat_after(at, seat) : seat;
    } else if (has(pack->agains, top) && !at->places[seat]) {
        at->turn = seat;
    } else if (demanded != NONE) {
        at->demand = demanded;
        at->demand_turns = others;
    }
}

static int burden(const Table *at, int seat) {
    Hand hand = at->hands[seat];
    return (at->countdown[seat] * 8192 + total(at->rules, hand, hand.any)) * 128 + count(hand);
}

// The best hand still in, or NONE.
static int lightest(const Table *at) {
    int best = NONE;
    for (int step = 1; step <= at->players; step++) {
        int seat = (at->dealer + step * at->rules->direction + at->players) % at->players;
        if (!at->places[seat] && (best == NONE || burden(at, seat) < burden(at, best))) best = seat;
    }
    return best;
}

static void leave(Table *at, int seat) { at->places[seat] = at->players - --at->still_in; }

static void finish(Table *at, int best) {
    at->winner = best;
    at->owed = at->skip_pending = 0;
    while (at->rules->playing_on && at->still_in) leave(at, lightest(at));
    for (int seat = 0; seat < at->players; seat++) {
        if (at->places[seat] == 1) at->winner = seat;
    }
}

static void play(Table *at, const Move *move, Belief *belief) {
    const Pack *pack = pack_of(at, at->turn);
    int seat = at->turn, top = top_of(move), in_effect = 1;
    bool is_last = ends_round(at, top), stays = stays_in(at, top), steps = steps_down(at);
    for (int under = move->laid - 1; under-- && has(pack->alike[top], move->cards[under]);) {
        in_effect++;
    }
    if (!has(stacking(at, pack), move->cards[0])) at->owed = 0;
    for (int index = 0; index < move->laid; index++) {
        at->buried = with(at->buried, at->top);
        at->top = move->cards[index];
        at->hands[seat] = without(at->hands[seat], at->top);
    }
    at->named = move->suit != NONE || has(pack->suitless, top);
    at->suit = move->suit != NONE ? move->suit : at->named ? NO_SUIT : pack->suit[top];
    at->drawn = at->passes = at->demand_turns = 0;
    at->demand = NONE;
    int left = count(at->hands[seat]);
    if (!left && !stays) {
        if (pack->playing_on) leave(at, seat);
        if (is_last) return finish(at, seat);
    } else if (!left) {
        receive(at, seat, steps ? --at->countdown[seat] : pack->finish_draws[top], belief);
    } else if (left == 1 && pack->call && !move->call) {
        if (pack->catch) at->forgetful = seat;
        else receive(at, seat, pack->call_penalty, belief);
    }
    take_effect(at, pack, in_effect, move->rank);
    if (belief && move->rank != NONE) note_demand(belief, at, seat);
}

static void end_turn(Table *at) {
    at->drawn = 0;
    if (at->demand_turns && !--at->demand_turns) at->demand = NONE;
    at->turn = seat_after(at, at->turn);
}

// The belief, if there is one, is told what the learner would see.
void apply(Table *at, const Move *move, Belief *belief) {
    int forgetful = at->forgetful;
    at->forgetful = NONE;
    if (belief && at->turn != LEARNER) note_move(belief, at, move);
    switch (move->kind) {
    case PLAY:
        return play(at, move, belief);
    case DRAW:
        draw(at, at->turn, true, belief);
        at->drawn++;
        at->passes = 0;
        if (at->rules->draw_ends_turn) end_turn(at);
        return;
    case TAKE:
        receive(at, at->turn, at->owed, belief);
        at->owed = at->passes = 0;
        if (!at->rules->play_after_penalty) at->turn = seat_after(at, at->turn);
        return;
    case WAIT:
        at->skip_pending = false;
        at->turn = seat_after(at, at->turn);
        return;
    case CATCH:
        return receive(at, forgetful, at->rules->call_penalty, belief);
    case PASS:
        at->passes = at->drawn || at->demand != NONE ? 0 : at->passes + 1;
        end_turn(at);
        if (at->passes >= at->still_in) finish(at, lightest(at));
    }
}

Table dealt(const Pack *rules, int64_t *dice) {
    int players = rules->players;
    Table at = {.rules = rules, .players = players, .still_in = players};
    at.direction = rules->direction;
    at.demand = at.forgetful = at.winner = NONE;
    do at.top = roll(dice, size(rules->everything));
    while (!has(rules->starters, at.top));
    Hand cards = {rules->everything, rules->packs > 1 ? rules->everything : 0};
    shuffle_in(&at, without(cards, at.top), dice);
    for (int card = 0; card < players * rules->hand; card++) {
        at.hands[card % players] = with(at.hands[card % players], at.stock[--at.stock_size]);
        at.countdown[card % players] = rules->countdown * FIRST_COUNT;
    }
    at.salt = roll(dice, 1 << 30);
    at.turn = at.dealer = roll(dice, players);
    const Pack *pack = pack_of(&at, at.dealer);
    at.named = rules->starter_counts && has(pack->wilds, at.top);
    at.suit = at.named ? NO_SUIT : rules->suit[at.top];
    if (rules->starter_counts) take_effect(&at, pack, 1, NONE);
    else at.turn = seat_after(&at, at.dealer);
    return at;
}

// What a finished round adds to the seat's score.
int points_of(const Table *at, int seat) {
    const Pack *rules = at->rules;
    if (at->winner == NONE) return 0;
    if (rules->playing_on) return at->players - at->places[seat];
    int points = 0;
    for (int other = 0; other < at->players; other++) {
        bool counts = other != at->winner && seat == (rules->penalty_scoring ? other : at->winner);
        points += counts * total(rules, at->hands[other], rules->everything);
    }
    return points * (has(rules->doublers, at->top) && !at->hands[at->winner].any ? 2 : 1);
}
