// A move as the networks see it: features.py, then what only the critic sees.

#include <string.h>

#include "game.h"

enum { CARD = UNIT / 4, ROOM = 256 };

#define PUT(...) put(row, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

typedef struct {
    const Pack *pack;
    const int *chances;
    int seat, count, points;
    int suit_length[SUITS], lacks_suit[SUITS], lacks_rank[MOST_CARDS];
} Opponent;

typedef struct {
    const Table *at;
    const Pack *pack;
    Hand unseen;
    int stock[MOST_CARDS], stock_total, others;
    Opponent opponents[MOST_SEATS - 1];  // in order of play
} Describer;

typedef struct {
    Table state;  // its hidden cards are for `peek` alone
    Hand hand;
    Cards replies;
    const Opponent *others[MOST_SEATS - 1], *rival;
    int place;  // the rival's, among the others
    int groups, order[SUITS];
} Sequel;

static void put(uint8_t **row, const int *values, int length) {
    for (int index = 0; index < length; index++) *(*row)++ = least(values[index], 255);
}

static int sum(const int *values, Cards cards) {
    int all = 0;
    EACH(card, cards) all += values[card];
    return all;
}

static int none_among(const Opponent *it, int expected) {
    int miss = most(0, CERTAIN - expected / it->count), chance = CERTAIN;
    for (int card = 0; card < it->count; card++) chance = chance * miss / CERTAIN;
    return chance * UNIT / CERTAIN;
}

static int lacks(const Opponent *it, Cards cards) {
    return none_among(it, sum(it->chances, cards));
}

static void look_at(Opponent *it, const Table *at, Belief *belief, int seat) {
    const Pack *pack = pack_of(at, seat);
    *it = (Opponent){pack, chances(belief, seat), seat, .count = belief->counts[seat]};
    EACH(card, belief->unseen.any) it->points += it->chances[card] * pack->points[card];
    it->points /= CERTAIN;
    for (int suit = 0; suit < SUITS; suit++) {
        int length = sum(it->chances, pack->in_suit[suit]);
        it->suit_length[suit] = length * UNIT / (2 * CERTAIN);
        it->lacks_suit[suit] = none_among(it, length);
    }
    EACH(card, at->hands[LEARNER].any) {
        it->lacks_rank[card] = lacks(it, pack->of_rank[pack->rank[card]]);
    }
}

static int groups_in(const Pack *pack, Hand hand) {
    int groups = 0;
    while (hand.any) {
        int first = costliest(hand.any);
        hand = without(hand, first);
        groups++;
        for (Cards joined = pack->joiners[first] & hand.any; joined; joined &= hand.any) {
            hand = (Hand){hand.any & ~joined, hand.twice & ~joined};
            EACH(card, joined) joined |= pack->joiners[card];
        }
    }
    return groups;
}

static void order_suits(const Describer *it, Sequel *next) {
    int keys[SUITS];
    for (int suit = 0; suit < SUITS; suit++) {
        int length = suit == next->state.suit ? 64 : held(next->hand, it->pack->in_suit[suit]);
        keys[suit] = (length * 256 + it->opponents[0].lacks_suit[suit]) * SUITS + suit;
    }
    for (int suit = 0; suit < SUITS; suit++) {
        int ahead = 0;
        for (int other = 0; other < SUITS; other++) ahead += keys[other] > keys[suit];
        next->order[ahead] = suit;
    }
}

static void foresee(Sequel *next, const Describer *it, const Move *move) {
    next->state = *it->at;
    apply(&next->state, move, 0);
    next->hand = it->at->hands[LEARNER];
    for (int index = 0; index < move->laid; index++) {
        next->hand = without(next->hand, move->cards[index]);
    }
    bool is_turned = next->state.direction != it->at->direction;
    next->place = 0;
    for (int index = 0; index < it->others; index++) {
        next->others[index] = &it->opponents[is_turned ? it->others - 1 - index : index];
        if (next->others[index]->seat == next->state.turn) next->place = index;
    }
    next->rival = next->others[next->place];
    next->replies = allowed(&next->state, next->rival->seat);
    next->groups = groups_in(it->pack, next->hand);
    order_suits(it, next);
}

static void move_features(uint8_t **row, const Describer *it, const Sequel *next,
                          const Move *move) {
    const Table *state = &next->state;
    bool is_play = move->kind == PLAY;
    PUT(UNIT * (move->kind == DRAW),
        UNIT * (move->kind == PASS),
        UNIT * (move->kind == TAKE || move->kind == WAIT),
        UNIT * (is_play && has(it->pack->wilds, state->top)),
        UNIT * (state->turn == LEARNER),
        UNIT * (next->place > 0),
        UNIT * (state->direction != it->at->direction),
        UNIT * (state->suit != it->at->suit),
        state->owed * CARD,
        it->pack->points[state->top] * 2 * is_play,
        move->laid * UNIT / 2);
}

static void hand_features(uint8_t **row, const Pack *pack, const Sequel *next) {
    Hand hand = next->hand;
    Cards follow_ups = hand.any & pack->plain & matching(&next->state, pack);
    int cards = count(hand), wilds = held(hand, pack->wilds);
    PUT(cards * CARD / 2,
        UNIT * (cards == 1),
        UNIT * (cards == 2),
        UNIT * (cards == 3),
        UNIT * (wilds > 0),
        wilds * UNIT / 2,
        UNIT * (cards == wilds),
        UNIT * (cards == wilds + 1),
        total(pack, hand, pack->plain) * 2,
        total(pack, hand, pack->wilds) / 2,
        held(hand, pack->of_rank[pack->rank[next->state.top]] & pack->plain) * UNIT / 2,
        UNIT * (follow_ups != 0),
        UNIT * ((follow_ups & pack->with_action) != 0),
        held(hand, pack->attacks) * UNIT / 2,
        held(hand, pack->delays) * UNIT / 2,
        UNIT * !(hand.any & pack->finishers),
        UNIT * ((hand.any & pack->doublers) != 0),
        UNIT * ((hand.any & pack->shields) != 0),
        (cards - next->groups) * CARD);
}

static void reply_features(uint8_t **row, const Describer *it, const Sequel *next) {
    const Pack *pack = it->pack;
    const Opponent *rival = next->rival;
    Cards followable = 0, plain = next->replies & rival->pack->plain;
    EACH(card, next->hand.any & pack->plain) {
        followable |= pack->in_suit[pack->suit[card]] | pack->of_rank[pack->rank[card]];
    }
    int replies = sum(rival->chances, plain);
    int good_replies = sum(rival->chances, plain & followable);
    int stuck = lacks(rival, next->replies), draws = sum(it->stock, plain);
    PUT(stuck,
        stuck * (rival->count == 1),
        stuck * (rival->count == 2),
        none_among(rival, replies),
        lacks(rival, next->replies & rival->pack->attacks),
        sum(rival->chances, plain & ~rival->pack->in_suit[next->state.suit]) * 2 * UNIT / CERTAIN,
        good_replies * UNIT / (replies + 1),
        (replies - good_replies) * UNIT / CERTAIN,
        draws * 3 * UNIT / it->stock_total,
        sum(it->stock, plain & followable) * UNIT / (draws + 1),
        held(it->unseen, followable) * UNIT / (count(it->unseen) + 1));
}

static void suit_features(uint8_t **row, const Describer *it, const Sequel *next, int suit) {
    const Pack *pack = it->pack;
    Cards in_suit = pack->in_suit[suit], mates = 0;
    int safest = 0, cards = held(next->hand, in_suit);
    EACH(card, next->hand.any & in_suit) {
        mates |= pack->of_rank[pack->rank[card]] & ~in_suit;
        safest = most(safest, next->rival->lacks_rank[card]);
    }
    PUT(cards * CARD,
        UNIT * (cards > 0),
        UNIT * (cards > 1),
        total(pack, next->hand, in_suit) * 3,
        held(next->hand, mates) * UNIT / 2,
        held(it->unseen, mates) * CARD / 2,
        held(it->unseen, mates & pack->in_suit[next->state.suit]) * CARD,
        safest,
        held(next->hand, in_suit & pack->with_action) * UNIT / 2,
        held(it->unseen, in_suit) * CARD / 2,
        next->rival->suit_length[suit],
        next->rival->lacks_suit[suit],
        next->others[it->others / 2]->lacks_suit[suit],
        next->others[it->others - 1]->lacks_suit[suit]);
}

static void table_features(uint8_t **row, const Describer *it, const int *needs) {
    const Table *at = it->at;
    const Pack *pack = it->pack;
    int need = needs[LEARNER], at_stake = 0;
    for (int index = 0; index < it->others; index++) at_stake += it->opponents[index].points;
    PUT(UNIT * (at->still_in == 3),
        UNIT * (at->still_in >= 4),
        least(need, 150) * UNIT / 100,
        most(0, UNIT - need * UNIT / 30),
        least(at_stake * UNIT / (need + 1), 2 * UNIT),
        at->stock_size * 2,
        at->owed * CARD,
        UNIT * pack->free_draw,
        least(pack->draws, 6) * CARD,
        UNIT * pack->wild_on_wild,
        held(it->unseen, pack->attacks) * CARD / 2,
        UNIT * pack->draw_ends_turn,
        UNIT * pack->several,
        UNIT * pack->penalty_scoring);
    for (int third = 0; third < 3; third++) {
        const Opponent *other = &it->opponents[(int[]){0, it->others / 2, it->others - 1}[third]];
        PUT(other->count * UNIT / 8,
            UNIT * (other->count == 1),
            UNIT * (other->count == 2),
            UNIT - lacks(other, other->pack->wilds),
            other->points,
            least(needs[other->seat], 150) * UNIT / 100,
            most(0, UNIT - needs[other->seat] * UNIT / 50));
    }
}

static void house_move_features(uint8_t **row, const Describer *it, const Sequel *next,
                                const Move *move) {
    const Pack *pack = it->pack;
    const Table *state = &next->state;
    Hand hand = next->hand;
    Cards demanded = state->demand == NONE ? 0 : pack->of_rank[state->demand];
    int cards = count(hand), nearest = next->place, fewest = 255;
    for (int index = 0; index < it->others; index++) {
        int length = next->others[index]->count;
        fewest = least(fewest, length);
        if (index > next->place && length < next->others[nearest]->count) nearest = index;
    }
    const Opponent *second = next->others[next->place + (next->place + 1 < it->others)];
    const Opponent *feared = next->others[nearest];
    PUT((count(state->hands[LEARNER]) - cards) * CARD,
        UNIT * !state->hands[LEARNER].any,
        UNIT * (cards == 1 && move->laid && pack->call && !move->call),
        UNIT * (state->suit == NO_SUIT),
        UNIT * state->skip_pending,
        UNIT * (demanded != 0),
        held(hand, demanded) * UNIT / 2,
        held(it->unseen, demanded) * CARD,
        held(hand, pack->demands) * UNIT / 2,
        held(hand, pack->drawers) * UNIT / 2,
        held(hand, ~pack->finishers) * UNIT / 2,
        size(hand.twice) * UNIT / 2,
        next->groups * CARD,
        UNIT * (next->groups == 1),
        UNIT * (next->groups == 2),
        next->rival->count * CARD,
        second->count * CARD,
        lacks(second, second->pack->in_suit[state->suit]),
        (nearest - next->place) * CARD,
        lacks(feared, feared->pack->in_suit[state->suit]),
        UNIT * (feared->count > fewest));
}

static int later(const Table *at, int seat) {
    return at->countdown[seat] * (at->countdown[seat] - 1) / 2;
}

static void house_features(uint8_t **row, const Describer *it) {
    int fewest = 255, all = 0, ones = 0, twos = 0, to_shed = 255, own = later(it->at, LEARNER);
    for (const Opponent *other = it->opponents; other < it->opponents + it->others; other++) {
        fewest = least(fewest, other->count);
        all += other->count;
        ones += other->count == 1;
        twos += other->count == 2;
        to_shed = least(to_shed, later(it->at, other->seat) + other->count);
    }
    PUT(it->others * CARD,
        fewest * CARD,
        all * CARD / it->others,
        ones * UNIT / 2,
        twos * UNIT / 2,
        it->at->drawn * UNIT / 2,
        held(it->unseen, it->pack->wilds) * CARD,
        own * 4,
        most(0, to_shed - own) * 8,
        most(0, own - to_shed) * 8);
    for (int index = 0; index < it->pack->term_count; index++) PUT(it->pack->terms[index]);
}

// The hidden cards. They explain away luck, so that fewer rounds teach as much.
static void peek(uint8_t **row, const Table *at, const Sequel *next) {
    const Pack *pack = next->rival->pack;
    Hand rival = at->hands[next->rival->seat];
    Cards others = 0;
    for (int seat = LEARNER + 1; seat < at->players; seat++) others |= at->hands[seat].any;
    bool is_stuck = !(rival.any & next->replies);
    PUT(UNIT * is_stuck,
        UNIT * (is_stuck && count(rival) == 1),
        UNIT * !(rival.any & next->replies & pack->plain),
        UNIT * ((rival.any & pack->of_rank[pack->rank[next->state.top]]) != 0),
        held(rival, pack->wilds) * UNIT / 2,
        size(others & pack->wilds) * UNIT / 2,
        size(others & pack->with_action) * UNIT / 8,
        UNIT * !(rival.any & pack->plain));
    for (int index = 0; index < SUITS; index++) {
        Cards suit = pack->in_suit[next->order[index]];
        PUT(held(rival, suit) * CARD, UNIT * !(rival.any & suit), size(others & suit) * CARD);
    }
}

// A row for each move: its first `width` features, then the critic's own.
// The belief is a copy: reading it rounds its chances, and the expert starts afresh each turn.
void describe(const Table *at, Belief belief, const int *needs, const Move *moves, int options,
              int width, uint8_t *rows) {
    Describer it = {.at = at, .pack = pack_of(at, LEARNER), .unseen = belief.unseen};
    stock_chances(&belief, it.stock);
    it.stock_total = most(sum(it.stock, it.unseen.any), 1);
    for (int seat = seat_after(at, LEARNER); seat != LEARNER; seat = seat_after(at, seat)) {
        look_at(&it.opponents[it.others++], at, &belief, seat);
    }
    uint8_t table[ROOM], house[ROOM], *table_end = table, *house_end = house;
    table_features(&table_end, &it, needs);
    house_features(&house_end, &it);
    for (const Move *move = moves; move < moves + options; move++) {
        uint8_t features[2 * ROOM], *row = features;
        Sequel next;
        foresee(&next, &it, move);
        move_features(&row, &it, &next, move);
        hand_features(&row, it.pack, &next);
        reply_features(&row, &it, &next);
        for (int rank = 0; rank < SUITS; rank++) suit_features(&row, &it, &next, next.order[rank]);
        row = (uint8_t *)memcpy(row, table, table_end - table) + (table_end - table);
        house_move_features(&row, &it, &next, move);
        memcpy(row, house, house_end - house);
        rows = (uint8_t *)memcpy(rows, features, width) + width;
        peek(&rows, at, &next);
    }
}
