#include "go_asm.h"
#include "textflag.h"

// This is withSix, withFive and withFour of ending.go as nested loops. Y14 is always 0.

#define SIX(name) (vectors_sixTables+name)(DI)
#define FIVE(name) (vectors_fiveTables+name)(DI)
#define FOUR(name) (vectors_fourTables+name)(DI)

// The frame. With six pieces left:
#define SETS 0         // for each line, the set that it lacks
#define ALIVE 32       // and its traits
#define SIX_PIECES 64
#define SIX_GIFTS 80   // a word for each gift: its cost, or all ones if it is not to be tried
#define SIX_CELLS 96   // the same for the placings of a gift
#define SIX_COUNTS 112 // for each gift, a byte for each cell: the number of replies
#define SIX_FOLDS 176  // for each cell, quarters of the ending: without it, with it, without it, with it

// With five:
#define PIECES 560  // twice over
#define REPLIES 576 // for each gift, a bit for each safe reply: 4*cell + piece
#define FOLDS 608   // for each cell, the ending with that cell as the last

// NUMBER_CELL adds the lowest cell of DX to the sets in Y1, and removes it from DX.
#define NUMBER_CELL \
	BSFL   DX, AX; \
	LEAL   -1(DX), BX; \
	ANDL   BX, DX; \
	SHLL   $5, AX; \
	VPADDB Y1, Y1, Y1; \
	VPSUBB vectors_through(DI)(AX*1), Y1, Y1

// ADD_LINE puts a line's traits into its set's byte of the ending in Y0 and Y9.
#define ADD_LINE(lane) \
	VPBROADCASTB (SETS+lane)(SP), Y1; \
	VPBROADCASTB (ALIVE+lane)(SP), Y2; \
	VPCMPEQB     Y4, Y1, Y5; \
	VPCMPEQB     Y3, Y1, Y1; \
	VPAND        Y2, Y1, Y1; \
	VPAND        Y2, Y5, Y5; \
	VPOR         Y1, Y0, Y0; \
	VPOR         Y5, Y9, Y9

#define ADD_THREE_LINES(lane) ADD_LINE(lane); ADD_LINE(lane+1); ADD_LINE(lane+2)

// MAKE_LAST stores a vector of an ending with one of its five cells as the last.
#define MAKE_LAST(Y, cell, at) \
	VPSHUFB FIVE(fiveTables_last+32*cell), Y, Y1; \
	VMOVDQU FIVE(fiveTables_lastWords+32*cell), Y2; \
	VPERMD  Y1, Y2, Y1; \
	VMOVDQU Y1, (at)(SP)

#define FOLD_SIX(cell) MAKE_LAST(Y0, cell, SIX_FOLDS+64*cell); MAKE_LAST(Y9, cell, SIX_FOLDS+64*cell+32)

// SMALL gathers the sets of up to two cells into both halves of a vector.
#define SMALL(Y) \
	VPSHUFB    FIVE(fiveTables_small), Y, Y; \
	VPERM2I128 $1, Y, Y, Y1; \
	VPOR       Y1, Y, Y

// UNITE is the union of four shuffles.
#define UNITE(table, from, Y) \
	VPSHUFB (table)(DI), from, Y; \
	VPSHUFB (table+32)(DI), from, Y1; \
	VPSHUFB (table+64)(DI), from, Y2; \
	VPSHUFB (table+96)(DI), from, Y3; \
	VPOR    Y1, Y, Y; \
	VPOR    Y2, Y3, Y3; \
	VPOR    Y3, Y, Y

// COUNT_REPLY adds 1 to Y where the piece so many after the gift has none of the traits in Y1.
#define COUNT_REPLY(vector, after, Y) \
	VPSHUFB  SIX(sixTables_pieces+32*(6*vector+after)), Y8, Y2; \
	VPAND    Y1, Y2, Y2; \
	VPCMPEQB Y14, Y2, Y2; \
	VPSUBB   Y2, Y, Y

// COUNT_REPLIES does four gifts. It stores their counts, and leaves their sums in the words of Y.
#define COUNT_REPLIES(vector, Y) \
	VPSHUFB SIX(sixTables_pieces+32*6*vector), Y8, Y1; \
	VPAND   Y5, Y1, Y1; \
	VPOR    Y4, Y1, Y1; \
	VPXOR   Y, Y, Y; \
	COUNT_REPLY(vector, 1, Y); \
	COUNT_REPLY(vector, 2, Y); \
	COUNT_REPLY(vector, 3, Y); \
	COUNT_REPLY(vector, 4, Y); \
	COUNT_REPLY(vector, 5, Y); \
	VMOVDQU Y, (SIX_COUNTS+32*vector)(SP); \
	VPSADBW Y14, Y, Y

// BAR_DEADLY sets the words of X for the pieces that are deadly, by the traits that stay so in two cells.
#define BAR_DEADLY(first, second, pieces, X) \
	VPOR         first, second, X1; \
	VPBROADCASTB X1, X1; \
	VPMOVZXBW    pieces(SP), X2; \
	VPAND        X2, X1, X1; \
	VPCMPGTW     X14, X1, X1; \
	VPOR         X1, X, X

// TAKE_CHEAPEST puts in R the number of the least word of X, and sets that word to all ones.
// If they all are, it jumps.
#define TAKE_CHEAPEST(X, R, otherwise) \
	VPHMINPOSUW  X, X1; \
	VMOVD        X1, R; \
	TESTW        R, R; \
	JMI          otherwise; \
	SHRL         $16, R; \
	VPSRLD       $16, X1, X1; \
	VPBROADCASTW X1, X1; \
	VPCMPEQW     (vectors_surveyTables+surveyTables_pieceNumbers)(DI), X1, X1; \
	VPOR         X1, X, X

// RANK finds the replies to one of five gifts, and puts their number in its word of X13.
#define RANK(gift) \
	VPBROADCASTB (PIECES+gift)(SP), Y1; \
	VPBROADCASTD (PIECES+gift+1)(SP), Y2; \
	VPAND        Y5, Y1, Y1; \
	VPOR         Y4, Y1, Y1; \
	VPAND        Y2, Y1, Y1; \
	VPCMPEQB     Y14, Y1, Y1; \
	VPMOVMSKB    Y1, AX; \
	ANDL         $0xfffff, AX; \
	MOVL         AX, (REPLIES+4*gift)(SP); \
	POPCNTL      AX, AX; \
	VPINSRW      $gift, AX, X13, X13

// These are a turn of the loop of withThree, for four endings at once. The pieces are in Y8, and
// Y0 to Y6 are the sets c, x, cx, y, cy, xy and cxy. They set the words of Y9 whose giver succeeds.
#define GIVE(piece) \
	VPSHUFB  FOUR(fourTables_piece+32*piece), Y8, Y7; \
	VPSHUFB  FOUR(fourTables_second+32*piece), Y8, Y15; \
	VPAND    Y7, Y2, Y10; \
	VPOR     Y1, Y10, Y10; /* on x */ \
	VPAND    Y7, Y4, Y11; \
	VPOR     Y3, Y11, Y11; /* on y */ \
	VPOR     Y10, Y11, Y12; \
	VPAND    Y15, Y12, Y12; \
	VPCMPEQB Y14, Y12, Y12 // the second piece is safe

// JUDGE needs Y12 to be 0 unless the gift is answered.
#define JUDGE \
	VPAND    Y0, Y7, Y7; \
	VPOR     Y7, Y12, Y12; \
	VPCMPEQQ Y14, Y12, Y12; \
	VPOR     Y12, Y9, Y9

#define WINS_WITH_THREE(piece) GIVE(piece); JUDGE

#define HOLDS_WITH_THREE(piece) \
	GIVE(piece); \
	VPAND   Y7, Y6, Y7; \
	VPOR    Y5, Y7, Y7; \
	VPAND   Y15, Y7, Y7; /* on both */ \
	VPOR    Y7, Y10, Y10; \
	VPOR    Y7, Y11, Y11; \
	VPSHUFB FOUR(fourTables_third+32*piece), Y8, Y15; \
	VPAND   Y15, Y10, Y10; \
	VPAND   Y15, Y11, Y11; \
	VPMINUB Y10, Y11, Y10; /* not 0 if the third wins on either cell */ \
	VPAND   Y10, Y12, Y12; \
	VPSHUFB FOUR(fourTables_piece+32*piece), Y8, Y7; \
	JUDGE

// func vectorEnding(v *vectors, from *node, traits uint8, cell int, pieces uint64, win bool) bool
TEXT ·vectorEnding(SB), 0, $768-49
	MOVQ  v+0(FP), DI
	MOVQ  from+8(FP), SI
	VPXOR Y14, Y14, Y14

	// Place the piece, and make the ending in Y0 and Y9.
	MOVQ         cell+24(FP), AX
	MOVWLZX      node_empty(SI), DX
	BTRL         AX, DX
	SHLL         $5, AX
	VPCMPEQB     vectors_through(DI)(AX*1), Y14, Y0
	VPBROADCASTB traits+16(FP), Y1
	VPOR         Y1, Y0, Y0
	VPAND        node_lines(SI), Y0, Y0
	VMOVDQU      Y0, ALIVE(SP)
	VPXOR        Y1, Y1, Y1
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	VMOVDQU      Y1, SETS(SP)
	VMOVDQU      SIX(sixTables_sets), Y3
	VMOVDQU      SIX(sixTables_sets+32), Y4
	VPXOR        Y0, Y0, Y0
	VPXOR        Y9, Y9, Y9
	ADD_THREE_LINES(0)
	ADD_THREE_LINES(3)
	ADD_THREE_LINES(6)
	ADD_LINE(9)
	CMPB         (vectors_through+16)(DI), $0
	JEQ          made                         // no square goes through the first cell
	ADD_THREE_LINES(16)
	ADD_THREE_LINES(19)
	ADD_THREE_LINES(22)

made:
	FOLD_SIX(0)
	FOLD_SIX(1)
	FOLD_SIX(2)
	FOLD_SIX(3)
	VMOVDQU    Y0, (SIX_FOLDS+64*4)(SP)
	VMOVDQU    Y9, (SIX_FOLDS+64*4+32)(SP)
	VPERM2I128 $0x20, Y9, Y0, Y1
	VPERM2I128 $0x31, Y9, Y0, Y2
	VMOVDQU    Y1, (SIX_FOLDS+64*5)(SP)
	VMOVDQU    Y2, (SIX_FOLDS+64*5+32)(SP)

	// In each cell's byte of every word, Y4 is the traits that stay deadly, and Y5 those that it arms.
	SMALL(Y0)
	SMALL(Y9)
	UNITE(vectors_sixTables+sixTables_outlook, Y0, Y4)
	UNITE(vectors_sixTables+sixTables_outlook+32*5, Y9, Y5)
	VPSHUFB SIX(sixTables_outlook+32*4), Y0, Y0
	VPSHUFB SIX(sixTables_outlook+32*9), Y9, Y9
	VPOR    Y0, Y9, Y0
	VPOR    Y4, Y5, Y4
	VPOR    Y0, Y4, Y4
	VPERMQ  $0xaa, Y4, Y5
	VPERMQ  $0x00, Y4, Y4
	VPOR    SIX(sixTables_spare), Y4, Y4

	VPBROADCASTQ pieces+32(FP), Y8
	VMOVDQU      X8, SIX_PIECES(SP)
	COUNT_REPLIES(0, Y6)
	COUNT_REPLIES(1, Y7)
	VPSLLD       $16, Y7, Y7
	VPOR         Y7, Y6, Y6
	VEXTRACTI128 $1, Y6, X7
	VPSLLQ       $32, X7, X7
	VPOR         X7, X6, X6
	VPSHUFB      SIX(sixTables_costs), X6, X6
	VPCMPEQW     X7, X7, X7
	VPBLENDW     $0xc0, X7, X6, X6
	VPSRLW       $8, X4, X7
	BAR_DEADLY(X4, X7, SIX_PIECES, X6)
	VMOVDQU      X6, SIX_GIFTS(SP)

giveOfSix:
	VMOVDQU   SIX_GIFTS(SP), X6
	TAKE_CHEAPEST(X6, R11, fails)
	VMOVDQU   X6, SIX_GIFTS(SP)
	VPMOVZXBW SIX_COUNTS(SP)(R11*8), X6
	VPCMPEQW  X7, X7, X7
	VPADDW    X7, X6, X6                                               // a cell with no reply is not tried
	VMOVDQU   X6, SIX_CELLS(SP)
	MOVQ      R11, AX
	SHLL      $5, AX
	VMOVDQU   SIX_PIECES(SP), X1
	VPSHUFB   (vectors_sixTables+sixTables_others)(DI)(AX*1), X1, X1
	VMOVDQU   X1, PIECES(SP)

placeOfSix:
	VMOVDQU      SIX_CELLS(SP), X6
	TAKE_CHEAPEST(X6, AX, succeeds)
	VMOVDQU      X6, SIX_CELLS(SP)
	SHLL         $6, AX
	VMOVDQU      SIX_FOLDS(SP)(AX*1), X0
	VINSERTI128  $1, (SIX_FOLDS+32)(SP)(AX*1), Y0, Y0
	VMOVDQU      (SIX_FOLDS+16)(SP)(AX*1), X1
	VINSERTI128  $1, (SIX_FOLDS+48)(SP)(AX*1), Y1, Y1
	VPBROADCASTB SIX_PIECES(SP)(R11*1), Y2
	VPAND        Y2, Y1, Y1
	VPOR         Y1, Y0, Y0

	// Y0 is the ending of five cells. Y4 and Y5 become as before, with a double word for each cell.
	MAKE_LAST(Y0, 0, FOLDS)
	MAKE_LAST(Y0, 1, FOLDS+32)
	MAKE_LAST(Y0, 2, FOLDS+64)
	MAKE_LAST(Y0, 3, FOLDS+96)
	VMOVDQU  Y0, (FOLDS+128)(SP)
	SMALL(Y0)
	UNITE(vectors_fiveTables+fiveTables_singles, Y0, Y4)
	UNITE(vectors_fiveTables+fiveTables_pairs, Y0, Y5)
	VPCMPEQW X13, X13, X13
	RANK(0)
	RANK(1)
	RANK(2)
	RANK(3)
	RANK(4)
	VPSHUFD  $1, X4, X7
	BAR_DEADLY(X4, X7, PIECES, X13)

giveOfFive:
	TAKE_CHEAPEST(X13, R8, placeOfSix)
	MOVL REPLIES(SP)(R8*4), R9
	MOVL (PIECES+1)(SP)(R8*1), R10

reply:
	// Y8 is the piece given back and then the other three, and Y0 the ending of four cells.
	BSFL           R9, CX
	JZ             giveOfSix                  // nothing answers the gift of five
	LEAL           -1(R9), AX
	ANDL           AX, R9
	SHLL           $3, CX
	MOVL           R10, AX
	RORL           CX, AX
	VMOVD          AX, X8
	VPBROADCASTD   X8, Y8
	ANDL           $~31, CX
	VPBROADCASTB   PIECES(SP)(R8*1), Y2
	VBROADCASTI128 FOLDS(SP)(CX*1), Y0
	VBROADCASTI128 (FOLDS+16)(SP)(CX*1), Y1
	VPAND          Y2, Y1, Y1
	VPOR           Y1, Y0, Y0

	// Each word of Y7 is the ending of three cells after one of the four placings.
	VPSHUFB FOUR(fourTables_without), Y0, Y7
	VPSHUFB FOUR(fourTables_with), Y0, Y1
	VPSHUFB FOUR(fourTables_piece), Y8, Y2
	VPAND   Y2, Y1, Y1
	VPOR    Y1, Y7, Y7
	VPSHUFB FOUR(fourTables_ofThree+32*1), Y7, Y0
	VPSHUFB FOUR(fourTables_ofThree+32*2), Y7, Y1
	VPSHUFB FOUR(fourTables_ofThree+32*3), Y7, Y2
	VPSHUFB FOUR(fourTables_ofThree+32*4), Y7, Y3
	VPSHUFB FOUR(fourTables_ofThree+32*5), Y7, Y4
	VPXOR   Y9, Y9, Y9
	CMPB    win+40(FP), $0
	JNE     holdsWithThree                        // the giver of three is the other player
	WINS_WITH_THREE(1)
	WINS_WITH_THREE(2)
	WINS_WITH_THREE(3)
	VPTEST  Y9, Y9
	JNZ     reply
	JMP     giveOfFive

holdsWithThree:
	VPSHUFB FOUR(fourTables_ofThree+32*6), Y7, Y5
	VPSHUFB FOUR(fourTables_ofThree+32*7), Y7, Y6
	HOLDS_WITH_THREE(1)
	HOLDS_WITH_THREE(2)
	HOLDS_WITH_THREE(3)
	VPTEST  Y9, Y9
	JNZ     reply
	JMP     giveOfFive

succeeds:
	MOVB $1, ret+48(FP)
	VZEROUPPER
	RET

fails:
	MOVB $0, ret+48(FP)
	VZEROUPPER
	RET
