// Rounds that stop at each of the learner's choices: what episodes.py calls.

#include <string.h>

#include "game.h"

enum { MOST_MOVES = 400, MOST_ACTIONS = SUITS * MOST_CARDS + 1 };

typedef struct {
    Table table;
    Belief belief;
    int64_t dice;
    int needs[MOST_SEATS];
    int carelessness;  // how often, in percent, an opponent moves at random
    int options, moves;
    Action actions[MOST_ACTIONS];
    Table dealt;
    Action log[MOST_MOVES];
} Episode;

const int episode_size = sizeof(Episode), row_size = FEATURES + PEEKED, peeked = PEEKED;

// As choice.candidates. A careless opponent may also hold back a plain card.
static int candidates(const Table *at, Cards cards, Action *actions) {
    const Deck *deck = at->deck;
    Cards hand = at->hands[at->turn];
    int count = 0;
    EACH(card, cards & deck->wilds) {
        if ((cards & deck->joiners[card]) >> card > 1) continue;
        for (int suit = 0; suit < SUITS; suit++) actions[count++] = 4 * card + suit;
    }
    EACH(card, hand & deck->plain) {
        Action alone = 4 * card + deck->suit[card];
        Cards under = deck->several ? (hand & deck->joiners[card]) ^ BIT(card) : 0;
        bool may_end = under != (hand ^ BIT(card)) || has(deck->finishers, card);
        if (has(cards, card)) actions[count++] = alone;
        if (under & cards && may_end) actions[count++] = under << UNDER | alone;
    }
    for (int index = 0; index < count; index++) {
        if (laid_by(actions[index]) != hand) continue;
        actions[0] = actions[index];
        return 1;
    }
    Action other = without_playing(at, cards);
    bool only_saves_a_wild = !(cards & deck->plain) && !at->reshuffles;
    if (other && (at->turn != LEARNER || only_saves_a_wild)) actions[count++] = other;
    return count;
}

static void make(Episode *it, Action action) {
    Table before = it->table;
    apply(&it->table, action);
    observe(&it->belief, &before, action, &it->table);
    it->log[it->moves++] = action;
}

static void play_to_next_choice(Episode *it) {
    const Table *at = &it->table;
    while (at->winner < 0 && it->moves < MOST_MOVES) {
        Cards cards = playable(at);
        if (!cards) {
            make(it, without_playing(at, 0));
        } else if (at->turn != LEARNER && roll(&it->dice, 100) >= it->carelessness) {
            make(it, classic_play(at, cards));
        } else {
            it->options = candidates(at, cards, it->actions);
            if (at->turn == LEARNER && it->options > 1) return;
            make(it, it->actions[roll(&it->dice, it->options)]);
        }
    }
    it->options = 0;
}

static Table dealt(const Deck *deck, int players, int hand_size, int64_t *dice) {
    Table at = {.deck = deck, .players = players, .direction = 1, .winner = -1};
    Cards starters = deck->plain & ~deck->with_action & ~deck->shields;
    do at.top = roll(dice, size(deck->everything));
    while (!has(starters, at.top));
    at.suit = deck->suit[at.top];
    EACH(card, deck->everything ^ BIT(at.top)) at.stock[at.stock_size++] = card;
    shuffle(dice, at.stock, at.stock_size);
    for (int card = 0; card < players * hand_size; card++) {
        at.hands[card % players] |= BIT(at.stock[--at.stock_size]);
    }
    at.salt = roll(dice, 1 << 30);
    at.dealer = roll(dice, players);
    at.turn = (at.dealer + 1) % players;
    return at;
}

void deal(Episode *episodes, int count, const Deck *deck, int players, int hand_size,
          const int *seeds, const int *needs, const int *carelessness) {
    for (int index = 0; index < count; index++) {
        Episode *it = &episodes[index];
        it->dice = seeded(seeds[index]);
        it->table = it->dealt = dealt(deck, players, hand_size, &it->dice);
        it->carelessness = carelessness[index];
        it->moves = 0;
        memcpy(it->needs, &needs[index * players], players * sizeof(int));
        open_belief(&it->belief, &it->table);
        play_to_next_choice(it);
    }
}

void count_options(const Episode *episodes, int count, int *options) {
    for (int index = 0; index < count; index++) options[index] = episodes[index].options;
}

void describe_options(const Episode *episodes, int count, uint8_t *rows) {
    for (const Episode *it = episodes; it < episodes + count; it++) {
        if (!it->options) continue;
        describe(&it->table, it->belief, it->needs, it->actions, it->options, rows);
        rows += it->options * row_size;
    }
}

// `taken` has an option for each episode that has any.
void choose(Episode *episodes, int count, const int *taken) {
    for (Episode *it = episodes; it < episodes + count; it++) {
        if (!it->options) continue;
        make(it, it->actions[*taken++]);
        play_to_next_choice(it);
    }
}

// For each episode its winner, negative if it dragged on, and what each hand counts for.
void report(const Episode *episodes, int count, int *winners, int *worths) {
    for (int index = 0; index < count; index++) {
        const Table *at = &episodes[index].table;
        winners[index] = at->winner;
        for (int seat = 0; seat < at->players; seat++) {
            worths[index * MOST_SEATS + seat] = worth(at, seat);
        }
    }
}

// Writes the salt, the dealer, the starter, the hands, the stock from its top, then each action.
int transcribe(const Episode *episodes, int index, int64_t *words) {
    const Episode *it = &episodes[index];
    int count = 0;
    words[count++] = it->dealt.salt;
    words[count++] = it->dealt.dealer;
    words[count++] = it->dealt.top;
    for (int seat = 0; seat < it->dealt.players; seat++) words[count++] = it->dealt.hands[seat];
    for (int card = it->dealt.stock_size; card--;) words[count++] = it->dealt.stock[card];
    for (int move = 0; move < it->moves; move++) words[count++] = it->log[move];
    return count;
}
