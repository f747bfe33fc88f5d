// A round and the expert's view of it, in C because training plays millions.
//
// Each file restates the Python modules that it names, where the comments are.
// tests/tools/training holds them to those modules, move for move and byte for byte.

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CARDS = 54, MOST_SEATS = 8, SUITS = 4, NO_SUIT = 4, RANKS = 14, LEARNER = 0 };
enum { CERTAIN = 4096, UNIT = 64, MOST_TERMS = 40, PEEKED = 20 };
enum { PLAY, DRAW, PASS, TAKE, WAIT, CATCH, NONE = -1, MOST_LAID = 19, MOST_OPTIONS = 128 };

typedef uint64_t Cards;  // a set, with a bit for each card of a pack, the costliest highest

#define BIT(card) ((Cards)1 << (card))
#define EACH(card, cards) \
    for (Cards left_##card = (cards), card; \
         left_##card && (card = costliest(left_##card), true); left_##card ^= BIT(card))

static inline int size(Cards cards) { return __builtin_popcountll(cards); }
static inline int costliest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline bool has(Cards cards, int card) { return cards >> card & 1; }
static inline int64_t least(int64_t one, int64_t other) { return one < other ? one : other; }
static inline int64_t most(int64_t one, int64_t other) { return one > other ? one : other; }

// Cards of two packs: those held at all, and those held twice.
typedef struct { Cards any, twice; } Hand;

static inline int held(Hand it, Cards cards) {
    return size(it.any & cards) + size(it.twice & cards);
}
static inline int count(Hand it) { return held(it, ~(Cards)0); }
static inline int copies(Hand it, int card) { return has(it.any, card) + has(it.twice, card); }
static inline Hand with(Hand it, int card) {
    return (Hand){it.any | BIT(card), it.twice | (it.any & BIT(card))};
}
static inline Hand without(Hand it, int card) {
    return (Hand){it.any & ~(BIT(card) & ~it.twice), it.twice & ~BIT(card)};
}

typedef struct { int8_t kind, suit, rank, call, laid, cards[MOST_LAID]; } Move;

static inline Move alone(int card) { return (Move){PLAY, .laid = 1, .cards = {card}}; }
static inline int top_of(const Move *play) { return play->cards[play->laid - 1]; }

// Filled in by library.py, which lists these fields in the same order.
typedef struct {
    Cards everything, wilds, plain, finishers, drawers, doublers, attacks, shields, demands, delays;
    Cards with_action, skips, reverses, agains, passed_on, suitless;
    Cards stackers, cancellable, starters;
    Cards in_suit[SUITS + 1], of_rank[RANKS], joiners[MOST_CARDS], alike[MOST_CARDS];
    int64_t points[MOST_CARDS], suit[MOST_CARDS], rank[MOST_CARDS];
    int64_t attack[MOST_CARDS], finish_draws[MOST_CARDS];
    int64_t players, packs, hand, draws, direction, plain_ranks;
    int64_t free_draw, wild_on_wild, mixed_stacking, draw_ends_turn, play_after_penalty, several;
    int64_t runs, skips_add_up, starter_counts, playing_on, penalty_scoring, countdown;
    int64_t call, catch, call_penalty, term_count, terms[MOST_TERMS];
} Pack;

typedef struct {
    const Pack *rules;  // followed, in a countdown, by the pack of each count
    Hand hands[MOST_SEATS], buried;
    uint8_t stock[2 * MOST_CARDS];  // top card last
    int8_t countdown[MOST_SEATS], places[MOST_SEATS];  // 0 for a seat that has none
    int stock_size, players, still_in, top, suit, salt, dealer, turn, direction;
    int owed, drawn, last_drawn, passes, reshuffles, demand, demand_turns, forgetful, winner;
    bool named, skip_pending;
} Table;

static inline const Pack *pack_of(const Table *at, int seat) {
    return at->rules + at->countdown[seat];
}

// The learner's.
typedef struct {
    Hand unseen;
    int players, counts[MOST_SEATS];
    bool stale[MOST_SEATS];
    int chances[MOST_SEATS][MOST_CARDS], before_last_draw[MOST_CARDS];
} Belief;

// table.c
int64_t seeded(int64_t seed);
int roll(int64_t *dice, int bound);
Table dealt(const Pack *rules, int64_t *dice);
int total(const Pack *pack, Hand hand, Cards cards);
int seat_after(const Table *at, int seat);
Cards matching(const Table *at, const Pack *pack);
Cards allowed(const Table *at, int seat);
Cards playable(const Table *at);
bool may_run(const Table *at);
int instead_of_playing(const Table *at, Cards cards);
int ways_to_lay(const Table *at, Move laid, Move *moves);
void apply(Table *at, const Move *move, Belief *belief);
int points_of(const Table *at, int seat);

// classic.c
int layings(const Table *at, Cards starts, Move *laid);
Move classic_play(const Table *at, Cards cards);

// belief.c
void open_belief(Belief *belief, const Table *at);
const int *chances(Belief *belief, int seat);
void stock_chances(Belief *belief, int *stock);
void note_move(Belief *belief, const Table *at, const Move *move);
void note_card(Belief *belief, const Table *at, int seat, int card, bool is_draw);
void note_demand(Belief *belief, const Table *at, int seat);

// features.c
void describe(const Table *at, Belief belief, const int *needs, const Move *moves, int options,
              int width, uint8_t *rows);
