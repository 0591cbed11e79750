/* The book: a whole quickest strategy for the classic geese, and the distances of the opening.
 * docs/distances.md has its format, and foxgeese/engine/_book.py is the same in Python. */
#ifndef FG_BOOK_H
#define FG_BOOK_H

#include "board.h"

/* Above every distance, in the order in which the fox likes them. */
enum { DISTANCE_UNKNOWN = 1000, DISTANCE_NEVER = 2000 };

typedef struct {
    int plies;        /* to the trap, or one of the two above */
    bool in_strategy; /* the book has a quickest move against every defence from here */
} book_distance;

enum { BOOK_BITS = 17, BOOK_SLOTS = 1 << BOOK_BITS };

/* A hash table of positions with the geese to move, mirror images folded. */
struct fg_book {
    uint64_t keys[BOOK_SLOTS]; /* 0 in a free slot */
    struct {
        uint8_t moves;    /* of the geese, to the trap; 0 until it is read */
        uint8_t explored; /* while the opening is read: one more than the rounds from here */
        bool in_strategy;
    } entries[BOOK_SLOTS];
    int opening_rounds; /* every position is here that so many moves by each side can reach */
};

/* The file's signature and version, and then the checksum of all that follows. */
enum { BOOK_SIGNATURE_SIZE = 7, BOOK_HEADER_SIZE = BOOK_SIGNATURE_SIZE + 4 };

uint32_t fg_crc32(const uint8_t *at, const uint8_t *end);

/* Under the classic rules. It is unknown also where the quiet limit might save the fox. */
book_distance fg_book_distance(const fg_book *book, const board *b);

/* The distance by way of a move, that move included. */
book_distance fg_book_distance_after(const fg_book *book, const board *b, move m);

#endif
