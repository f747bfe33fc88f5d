// A round as the expert models it, in C because training plays millions.
//
// Each file restates the module of huit.players.expert that it names, where the comments are.
// tests/tools/training holds them to the engine and to those modules, byte for byte.

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CARDS = 54, MOST_SEATS = 4, SUITS = 4, LEARNER = 0 };
enum { DRAW = -1, PASS = -2, TAKE = -3, WAIT = -4, UNDER = 8 };
enum { CERTAIN = 4096, UNIT = 64, FEATURES = 132, PEEKED = 20 };

typedef uint64_t Cards;
typedef int64_t Action;

#define BIT(card) ((Cards)1 << (card))
#define EACH(card, cards) \
    for (Cards left_##card = (cards), card; \
         left_##card && (card = costliest(left_##card), true); left_##card ^= BIT(card))

static inline int size(Cards cards) { return __builtin_popcountll(cards); }
static inline int costliest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline bool has(Cards cards, int card) { return cards >> card & 1; }
static inline int64_t least(int64_t one, int64_t other) { return one < other ? one : other; }
static inline int64_t most(int64_t one, int64_t other) { return one > other ? one : other; }
static inline int top_of(Action play) { return play >> 2 & 63; }
static inline Cards laid_by(Action play) { return BIT(top_of(play)) | play >> UNDER; }

// Filled in by library.py, which lists these fields in the same order.
typedef struct {
    Cards everything, plain, wilds, finishers, attacks, skips, reverses, agains, shields;
    Cards passed_on, doublers, stackers, cancellable, with_action;
    Cards in_suit[SUITS + 1];
    Cards same_rank[MOST_CARDS], joiners[MOST_CARDS], costlier[MOST_CARDS];
    int64_t points[MOST_CARDS], suit[MOST_CARDS], attack[MOST_CARDS];
    int64_t draws, free_draw, wild_on_wild;
    int64_t mixed_stacking, draw_ends_turn, play_after_penalty, several, penalty_scoring;
} Deck;

typedef struct {
    const Deck *deck;
    Cards hands[MOST_SEATS], buried;
    uint8_t stock[MOST_CARDS];  // top card last
    int stock_size, players, top, suit, salt, dealer, turn, direction;
    int owed, drawn, last_drawn, passes, reshuffles, winner;
    bool named, skip_pending;
} Table;

// The learner's.
typedef struct {
    const Deck *deck;
    Cards unseen;
    int players, counts[MOST_SEATS];
    bool stale[MOST_SEATS];
    int chances[MOST_SEATS][MOST_CARDS], before_last_draw[MOST_CARDS];
} Belief;

// table.c
int64_t seeded(int64_t seed);
int roll(int64_t *dice, int bound);
void shuffle(int64_t *dice, uint8_t *cards, int count);
int total(const Deck *deck, Cards cards);
Cards stacking(const Deck *deck, int top, int suit);
Cards allowed(const Deck *deck, int top, int suit, bool named, int owed, bool skipped);
int seats_moved(const Deck *deck, int card, int players);
Cards playable(const Table *table);
Action without_playing(const Table *table, Cards cards);
void apply(Table *table, Action action);
int worth(const Table *table, int seat);

// classic.c
Action classic_play(const Table *table, Cards cards);

// belief.c
void open_belief(Belief *belief, const Table *table);
void observe(Belief *belief, const Table *before, Action action, const Table *after);
const int *chances(Belief *belief, int seat);
void stock_chances(Belief *belief, int *stock);

// features.c
void describe(const Table *table, Belief belief, const int *needs, const Action *actions,
              int count, uint8_t *rows);
