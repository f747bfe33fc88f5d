// Rounds that stop at each of the learner's choices: what episodes.py calls.

#include <string.h>

#include "game.h"

enum { MOST_MOVES = 400, FORGETS_CALL = 15, FORCED_STOPS = 3 };

typedef struct {
    Table table;
    int64_t dice;
    int needs[MOST_SEATS];
    int carelessness;  // how often, in percent, an opponent moves at random
    bool is_wide;      // the learner is also offered what the expert would never play
    int options, worthy, moves;
    Belief belief;
    Move offered[MOST_OPTIONS];
} Episode;

const int episode_size = sizeof(Episode), move_size = sizeof(Move), peeked = PEEKED;
const int most_seats = MOST_SEATS, most_terms = MOST_TERMS;

static void offer(Episode *it, Move laid) {
    if (it->options + RANKS > MOST_OPTIONS / 2) return;
    it->options += ways_to_lay(&it->table, laid, it->offered + it->options);
}

// As choice.candidates, which are the first `worthy`. A careless opponent may hold back any card.
static void list_options(Episode *it, Cards cards) {
    const Table *at = &it->table;
    const Pack *pack = pack_of(at, at->turn);
    Move laid[MOST_CARDS], *offered = it->offered;
    it->options = 0;
    EACH(card, cards & pack->wilds) {
        if ((cards & pack->alike[card]) >> card == 1) offer(it, alone(card));
    }
    EACH(card, cards & pack->plain) offer(it, alone(card));
    for (int found = layings(at, cards, laid); found--;) offer(it, laid[found]);
    int plays = it->worthy = it->options, other = instead_of_playing(at, cards), way_out = NONE;
    for (int index = 0; index < plays; index++) {
        int top = top_of(&offered[index]);
        if (offered[index].laid < count(at->hands[at->turn]) || has(pack->drawers, top)) continue;
        if (way_out == NONE || has(pack->doublers, top)) way_out = index;
    }
    if (other != NONE) offered[it->options++] = (Move){other, NONE, NONE, .laid = 0};
    if (way_out != NONE) {
        Move first = offered[0];
        offered[0] = offered[way_out];
        offered[way_out] = first;
        it->worthy = 1;
    } else if (!cards || at->turn != LEARNER || (!(cards & pack->plain) && !at->reshuffles)) {
        it->worthy = it->options;
    }
    for (int index = 0; index < plays && it->options < MOST_OPTIONS; index++) {
        if (!offered[index].call) continue;
        offered[it->options] = offered[index];
        offered[it->options++].call = false;
    }
    if (!it->is_wide) it->options = it->worthy;
}

// The next move, or else false if it is the learner's to choose.
static bool decide(Episode *it, Move *move) {
    const Table *at = &it->table;
    Cards cards = playable(at);
    if (at->forgetful != NONE && at->forgetful != at->turn) {
        *move = (Move){CATCH, NONE, NONE, .laid = 0};
    } else if (at->turn != LEARNER && cards && roll(&it->dice, 100) >= it->carelessness) {
        *move = classic_play(at, cards);
        if (move->call && at->rules->catch) move->call = roll(&it->dice, 100) >= FORGETS_CALL;
    } else {
        list_options(it, cards);
        if (at->turn == LEARNER && it->options > 1) return false;
        if (at->turn == LEARNER && it->is_wide && !roll(&it->dice, FORCED_STOPS)) return false;
        *move = it->offered[cards ? roll(&it->dice, it->worthy) : 0];
    }
    return true;
}

// Where the moves of the only episode are written, if anywhere: for the tests.
static Move *transcript;

static void make(Episode *it, Move move) {
    apply(&it->table, &move, it->table.places[LEARNER] ? 0 : &it->belief);
    if (transcript) transcript[it->moves] = move;
    it->moves++;
}

static void play_to_next_choice(Episode *it) {
    const Table *at = &it->table;
    int most_moves = MOST_MOVES * (at->rules->countdown || at->rules->playing_on ? at->players : 1);
    for (Move move; at->winner == NONE && it->moves < most_moves; make(it, move)) {
        if (!decide(it, &move)) return;
    }
    it->options = 0;
}

void deal(Episode *episodes, int rounds, const Pack **rules, const int *seeds, const int *needs,
          const int *carelessness, int is_wide) {
    for (int index = 0; index < rounds; index++) {
        Episode *it = &episodes[index];
        it->dice = seeded(seeds[index]);
        it->table = dealt(rules[index], &it->dice);
        it->carelessness = carelessness[index];
        it->is_wide = is_wide;
        it->moves = 0;
        memcpy(it->needs, &needs[index * MOST_SEATS], sizeof it->needs);
        open_belief(&it->belief, &it->table);
        play_to_next_choice(it);
    }
}

void count_options(const Episode *episodes, int rounds, int *options, int *worthy) {
    for (int index = 0; index < rounds; index++) {
        options[index] = episodes[index].options;
        worthy[index] = episodes[index].worthy;
    }
}

void describe_options(const Episode *episodes, int rounds, int width, uint8_t *rows) {
    for (const Episode *it = episodes; it < episodes + rounds; it++) {
        if (!it->options) continue;
        describe(&it->table, it->belief, it->needs, it->offered, it->options, width, rows);
        rows += it->options * (width + PEEKED);
    }
}

// `taken` has an option for each episode that has any.
void choose(Episode *episodes, int rounds, const int *taken) {
    for (Episode *it = episodes; it < episodes + rounds; it++) {
        if (!it->options) continue;
        make(it, it->offered[*taken++]);
        play_to_next_choice(it);
    }
}

// For each episode its winner, negative if it dragged on, and what each seat scores.
void report(const Episode *episodes, int rounds, int *winners, int *points) {
    for (int index = 0; index < rounds; index++) {
        const Table *at = &episodes[index].table;
        winners[index] = at->winner;
        for (int seat = 0; seat < at->players; seat++) {
            points[index * MOST_SEATS + seat] = points_of(at, seat);
        }
    }
}

// The rest is for holding a round to the engine.

void transcribe_into(Move *moves) { transcript = moves; }

// Returns the number of moves made so far.
int list_offered(const Episode *it, Move *offered) {
    memcpy(offered, it->offered, it->options * sizeof(Move));
    return it->moves;
}

// Writes the salt, the dealer, the starter, the hands in turn, then the stock from its top.
void list_deal(const Pack *rules, int seed, int *words) {
    int64_t dice = seeded(seed);
    Table at = dealt(rules, &dice);
    *words++ = at.salt;
    *words++ = at.dealer;
    *words++ = at.top;
    for (int seat = 0; seat < at.players; seat++) {
        EACH(card, at.hands[seat].any) *words++ = card;
        EACH(card, at.hands[seat].twice) *words++ = card;
    }
    while (at.stock_size--) *words++ = at.stock[at.stock_size];
}
