#include "go_asm.h"
#include "textflag.h"

// This is ending.go and table.go as nested loops, each over the gifts or the placings with so many pieces left.
// Y14 is always 0.

#define SURVEY(name) (vectors_surveyTables+name)(DI)
#define LINES(name) (vectors_lineTables+name)(DI)
#define FIVE(name) (vectors_fiveTables+name)(DI)
#define FOUR(name) (vectors_fourTables+name)(DI)

// A level is an ending of eight, seven or six cells. A list has a byte for each item, in every word.
#define SETS 0     // for each line, the set that it lacks
#define ALIVE 32   // and its traits
#define CELLS 64   // the list of the empty cells
#define STAYING 96 // the lists of its outlook
#define ARMING 128
#define GIFT 160   // in every byte
#define LEVEL 192

// The frame starts with the level of six cells.
#define SIX SP
#define SEVEN R14
#define EIGHT_LEVEL 192
#define SEVEN_LEVELS 384  // one for each placing
#define COSTS 1920        // for each placing, a double word for each gift
#define TURNED 2176       // for each gift of seven, a word of that piece, and then of each that follows it
#define SEVEN_PIECES 2624 // a list
#define SIX_PIECES 2656
#define SIX_FOLDS 2688    // for each cell, the table of six cells with that one as the last
#define FOLDS 3072        // the same for five
#define FIVE_STAYING 3232
#define FIVE_ARMING 3264
#define FIVE_PIECES 3296  // twice over
#define FIVE_REST 3312    // those but the gift, twice over

// The loops keep their moves in sets of bits, so that the processor soon knows where each one ends.
#define UNTRIED 3328(SP)       // the least cost of a move that has not been tried
#define SEVEN_ORDER 3336(SP)   // 8*(replies-1) + cell
#define SEVEN_REPLIES 3344(SP) // 8*piece + cell
#define SIX_GIFTS R11          // 8*piece
#define SIX_ORDER R12
#define SIX_REPLIES R13
#define FIVE_GIFTS R10
#define FIVE_REPLIES R9        // 4*cell + piece
#define LAST R8

// TAKE moves the lowest bit's number from a set to R. If the set is empty, it jumps.
#define TAKE(set, R, otherwise) \
	TZCNTQ set, R; \
	JCS    otherwise; \
	BLSRQ  set, BX; \
	MOVQ   BX, set

// NUMBER_CELL moves the lowest cell of DX to the list in CX, and adds it to the sets in Y6.
#define NUMBER_CELL \
	TZCNTL DX, AX; \
	BLSRL  DX, DX; \
	SHLQ   $8, CX; \
	ORQ    AX, CX; \
	SHLL   $5, AX; \
	VPADDB Y6, Y6, Y6; \
	VPSUBB vectors_through(DI)(AX*1), Y6, Y6

// TO_LIST turns a byte for each line into a list with one for each cell of Y8: the union of its lines.
#define TO_LIST(Y) \
	UNITE(vectors_surveyTables+surveyTables_toCells, Y, Y10); \
	VPERM2I128 $1, Y10, Y10, Y; \
	VPOR       Y10, Y, Y; \
	VPSHUFB    Y8, Y, Y

// PLACE makes a level from another, whose gift goes on cell AX/32. It leaves the outlook in Y4 and Y5, and the
// deadly traits in each byte of Y1.
#define PLACE(from, level) \
	VMOVDQU  SETS(from), Y6; \
	VPAND    (vectors_lineTables+lineTables_others)(DI)(AX*1), Y6, Y1; \
	VPCMPEQB Y1, Y6, Y7; \
	VPOR     GIFT(from), Y7, Y7; \
	VPAND    ALIVE(from), Y7, Y7; \
	VPAND    (vectors_lineTables+lineTables_below)(DI)(AX*1), Y6, Y6; \
	VPAVGB   Y1, Y6, Y6; /* the cells above it move down */ \
	VMOVDQU  CELLS(from), Y8; \
	VPSHUFB  (vectors_lineTables+lineTables_without)(DI)(AX*1), Y8, Y8; \
	VPOR     LINES(lineTables_spare), Y8, Y8; \
	VMOVDQU  Y6, SETS(level); \
	VMOVDQU  Y7, ALIVE(level); \
	VMOVDQU  Y8, CELLS(level); \
	VPCMPEQB Y1, Y1, Y1; \
	VPADDB   Y1, Y6, Y4; \
	VPAND    Y6, Y4, Y4; /* each set less one cell */ \
	VPADDB   Y1, Y4, Y5; \
	VPAND    Y4, Y5, Y5; /* and less two */ \
	VPCMPEQB Y14, Y4, Y4; \
	VPCMPEQB Y14, Y5, Y5; \
	VPAND    Y7, Y4, Y11; \
	VPAND    Y7, Y5, Y5; \
	TO_LIST(Y11); \
	TO_LIST(Y5); \
	VPSHUFB  SURVEY(surveyTables_neighbours), Y11, Y4; \
	VPOR     Y4, Y11, Y1; \
	VPSHUFB  LINES(lineTables_neighbourPairs), Y1, Y2; \
	VPOR     Y2, Y4, Y4; \
	VPOR     Y2, Y1, Y1; \
	VPSHUFD  $0xb1, Y1, Y2; \
	VPOR     Y2, Y4, Y4; /* what the other cells complete */ \
	VPOR     Y2, Y1, Y1; \
	VMOVDQU  Y4, STAYING(level); \
	VMOVDQU  Y5, ARMING(level)

// TURN stores both vectors of the pieces so many after each gift of seven.
#define TURN(after) \
	VPSHUFB LINES(lineTables_turned+64*after), Y8, Y1; \
	VPSHUFB LINES(lineTables_turned+64*after+32), Y8, Y2; \
	VMOVDQU Y1, (TURNED+64*after)(SP); \
	VMOVDQU Y2, (TURNED+64*after+32)(SP)

// COUNT_REPLY adds 1 to Y where the piece so many after the gift has none of the traits in Y2.
#define COUNT_REPLY(vector, after, Y) \
	VPAND    (TURNED+64*after+32*vector)(SP), Y2, Y3; \
	VPCMPEQB Y14, Y3, Y3; \
	VPSUBB   Y3, Y, Y

// PRICE puts in the words of Y the costs of four gifts, after PLACE.
#define PRICE(vector, Y) \
	VPAND   (TURNED+32*vector)(SP), Y5, Y2; \
	VPOR    Y4, Y2, Y2; \
	VPOR    LINES(lineTables_spare), Y2, Y2; \
	VPXOR   Y, Y, Y; \
	COUNT_REPLY(vector, 1, Y); \
	COUNT_REPLY(vector, 2, Y); \
	COUNT_REPLY(vector, 3, Y); \
	COUNT_REPLY(vector, 4, Y); \
	COUNT_REPLY(vector, 5, Y); \
	COUNT_REPLY(vector, 6, Y); \
	VPSIGNB Y, Y15, Y3; \
	VPADDB  Y3, Y, Y; \
	VPSADBW Y14, Y, Y

// COSTS_FROM packs the costs of two placings, less the word in Y1, so that those already tried wrap round.
#define COSTS_FROM(cell, Y) \
	VMOVDQU   (COSTS+32*cell)(SP), Y; \
	VPACKSSDW (COSTS+32*cell+32)(SP), Y, Y; \
	VPSUBW    Y1, Y, Y

// GIVE gives piece AX/8 of the list in Y8, and leaves the others there. It finds the order of the placings in AX, and
// the safe replies in CX. A list's spare bytes count as safe, so the tables for each number left allow for them.
#define GIVE(level, left) \
	VPSHUFB      (vectors_lineTables+lineTables_spread)(DI)(AX*8), Y8, Y2; \
	VPSHUFB      (vectors_lineTables+lineTables_spread+32)(DI)(AX*8), Y8, Y3; \
	VPSHUFB      (vectors_lineTables+lineTables_pick)(DI)(AX*4), Y8, Y1; \
	VPSHUFB      (vectors_lineTables+lineTables_without)(DI)(AX*4), Y8, Y8; \
	VMOVDQU      Y1, GIFT(level); \
	VPAND        ARMING(level), Y1, Y1; \
	VPOR         STAYING(level), Y1, Y1; \
	VPAND        Y1, Y2, Y2; \
	VPAND        Y1, Y3, Y3; \
	VPCMPEQB     Y14, Y2, Y2; \
	VPCMPEQB     Y14, Y3, Y3; \
	VPADDB       Y2, Y3, Y1; \
	VPERM2I128   $1, Y1, Y1, Y4; \
	VPADDB       Y4, Y1, Y1; \
	VPSHUFD      $0x4e, Y1, Y4; \
	VPADDB       Y4, Y1, Y1; \
	VPMAXSB      LINES(lineTables_most+32*(left-6)), Y1, Y1; \
	VPCMPEQB     LINES(lineTables_counts+32*(left-6)), Y1, Y1; \
	VPMOVMSKB    Y1, AX; \
	VPMOVMSKB    Y2, CX; \
	VPMOVMSKB    Y3, DX; \
	SHLQ         $32, DX; \
	ORQ          DX, CX

// GIFTS_AFTER puts in R the replies, among so many pieces, to a placing on cell AX.
#define GIFTS_AFTER(replies, left, R) \
	SHRXQ AX, replies, R; \
	MOVQ  $(0x0101010101010101>>(64-8*left)), BX; \
	ANDQ  BX, R

// ADD_LINE puts a line's traits into its set's byte of the table in Y0 and Y9.
#define ADD_LINE(lane) \
	VPBROADCASTB (SETS+lane)(SIX), Y1; \
	VPBROADCASTB (ALIVE+lane)(SIX), Y2; \
	VPCMPEQB     Y13, Y1, Y3; \
	VPCMPEQB     Y12, Y1, Y1; \
	VPAND        Y2, Y1, Y1; \
	VPAND        Y2, Y3, Y3; \
	VPOR         Y1, Y0, Y0; \
	VPOR         Y3, Y9, Y9

#define ADD_THREE_LINES(lane) ADD_LINE(lane); ADD_LINE(lane+1); ADD_LINE(lane+2)

// MAKE_LAST stores a vector of an ending with one of its five cells as the last.
#define MAKE_LAST(Y, cell, at) \
	VPSHUFB FIVE(fiveTables_last+32*cell), Y, Y1; \
	VMOVDQU FIVE(fiveTables_lastWords+32*cell), Y2; \
	VPERMD  Y1, Y2, Y1; \
	VMOVDQU Y1, (at)(SP)

#define FOLD_SIX(cell) MAKE_LAST(Y0, cell, SIX_FOLDS+64*cell); MAKE_LAST(Y9, cell, SIX_FOLDS+64*cell+32)

// UNITE is the union of four shuffles.
#define UNITE(table, from, Y) \
	VPSHUFB (table)(DI), from, Y; \
	VPSHUFB (table+32)(DI), from, Y1; \
	VPSHUFB (table+64)(DI), from, Y2; \
	VPSHUFB (table+96)(DI), from, Y3; \
	VPOR    Y1, Y, Y; \
	VPOR    Y2, Y3, Y3; \
	VPOR    Y3, Y, Y

// PLACE_FOURTH takes a set of three cells from the ending of four in Y0, once the piece in Y7 is on the other cell.
#define PLACE_FOURTH(set, Y) \
	VPSHUFB FOUR(fourTables_with+32*set), Y0, Y9; \
	VPSHUFB FOUR(fourTables_without+32*set), Y0, Y; \
	VPAND   Y7, Y9, Y9; \
	VPOR    Y9, Y, Y

// These are a turn of the loop of withThree, for eight endings at once. Each has a double word, with a byte for
// each cell c that the gift can go on. Y0 to Y6 are the sets c, x, cx, y, cy, xy and cxy. A turn clears the double
// words of Y9 in which the gift succeeds. JUDGE needs Y12 to be 0 unless the gift is answered.
#define JUDGE(gift) \
	VPAND   Y0, gift, Y11; \
	VPOR    Y11, Y12, Y12; \
	VPMINUD Y12, Y9, Y9

#define GIVES_SAFELY(gift) \
	VPAND   Y0, gift, Y12; \
	VPMINUD Y12, Y9, Y9

// Here Y1 is x or y, and Y2 is cx or cy.
#define WINS_WITH_THREE(gift, second, third) \
	VPAND    gift, Y2, Y11; \
	VPOR     Y1, Y11, Y11; \
	VPAND    second, Y11, Y12; \
	VPAND    third, Y11, Y11; \
	VPMINUB  Y11, Y12, Y12; \
	VPCMPEQB Y14, Y12, Y12; \
	JUDGE(gift)

// Here Y6 has only the traits of all three pieces.
#define HOLDS_WITH_THREE(gift, second, third) \
	VPAND    gift, Y2, Y10; \
	VPOR     Y1, Y10, Y10; /* on x */ \
	VPAND    gift, Y4, Y11; \
	VPOR     Y3, Y11, Y11; /* on y */ \
	VPAND    second, Y10, Y12; \
	VPAND    second, Y11, Y13; \
	VPMINUB  Y12, Y13, Y12; \
	VPAND    third, Y10, Y13; \
	VPOR     Y11, Y10, Y10; \
	VPAND    third, Y11, Y11; \
	VPMINUB  Y11, Y13, Y13; \
	VPOR     Y13, Y12, Y12; /* one piece wins on either cell */ \
	VPAND    second, Y5, Y11; \
	VPAND    third, Y11, Y11; \
	VPOR     Y6, Y11, Y11; \
	VPOR     Y11, Y12, Y12; /* or the two complete a line */ \
	VPAND    second, Y10, Y11; \
	VPAND    third, Y10, Y10; \
	VPMINUB  Y10, Y11, Y10; \
	VPCMPEQB Y14, Y10, Y10; /* one piece is safe */ \
	VPAND    Y10, Y12, Y12; \
	JUDGE(gift)

// VERDICT goes on to more replies if some gift of three succeeds in each half of Y9.
#define VERDICT \
	VPCMPEQD  Y14, Y9, Y9; \
	VPMOVMSKB Y9, AX; \
	LEAL      -0x00010001(AX), BX; \
	ANDNL     BX, AX, AX; \
	TESTL     $0x80008000, AX; \
	JZ        reply; \
	JMP       giveOfFive

// func vectorEnding(v *vectors, n *node, traits uint8, pieces uint64, last int) bool
TEXT ·vectorEnding(SB), 0, $3352-41
	MOVQ  v+0(FP), DI
	MOVQ  n+8(FP), SI
	MOVQ  last+32(FP), LAST
	VPXOR Y14, Y14, Y14

	// R11 is the level of eight cells.
	LEAQ         EIGHT_LEVEL(SP), R11
	MOVWLZX      node_empty(SI), DX
	VPXOR        Y6, Y6, Y6
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	NUMBER_CELL
	VMOVDQU      Y6, SETS(R11)
	VMOVQ        CX, X1
	VPBROADCASTQ X1, Y1
	VMOVDQU      Y1, CELLS(R11)
	VMOVDQU      node_lines(SI), Y1
	VMOVDQU      Y1, ALIVE(R11)
	VPBROADCASTB traits+16(FP), Y1
	VMOVDQU      Y1, GIFT(R11)
	VPBROADCASTQ pieces+24(FP), Y8
	VMOVDQU      Y8, SEVEN_PIECES(SP)
	TURN(0)
	TURN(1)
	TURN(2)
	TURN(3)
	TURN(4)
	TURN(5)
	TURN(6)

	// Each move gets a double word, cost<<6 | cell<<3 | gift, or all ones if the gift is deadly.
	VPSHUFB  LINES(lineTables_priced), Y8, Y9
	VPCMPEQB Y15, Y15, Y15
	VPABSB   Y15, Y15
	LEAQ     SEVEN_LEVELS(SP), SEVEN
	XORL     AX, AX

price:
	PLACE(R11, SEVEN)
	PRICE(0, Y12)
	PRICE(1, Y13)
	VPSLLD   $6, Y12, Y12
	VPSLLQ   $(32+6), Y13, Y13
	VPOR     Y13, Y12, Y12
	VPAND    Y9, Y1, Y1
	VPCMPGTD Y14, Y1, Y1
	VPOR     (vectors_lineTables+lineTables_moves)(DI)(AX*1), Y1, Y1
	VPOR     Y1, Y12, Y12
	VMOVDQU  Y12, COSTS(SP)(AX*1)
	ADDQ     $LEVEL, SEVEN
	ADDL     $32, AX
	CMPL     AX, $(32*8)
	JNE      price
	MOVW     $0, UNTRIED

moveOfEight:
	VPBROADCASTW UNTRIED, Y1
	COSTS_FROM(0, Y2)
	COSTS_FROM(2, Y3)
	COSTS_FROM(4, Y4)
	COSTS_FROM(6, Y5)
	VPMINUW      Y3, Y2, Y2
	VPMINUW      Y5, Y4, Y4
	VPMINUW      Y4, Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPMINUW      X3, X2, X2
	VPHMINPOSUW  X2, X2
	VMOVD        X2, AX
	ADDW         UNTRIED, AX
	JMI          fails
	LEAL         1(AX), BX
	MOVW         BX, UNTRIED
	MOVL         AX, BX
	ANDL         $(7<<3), BX
	IMULL        $(LEVEL>>3), BX
	LEAQ         SEVEN_LEVELS(SP)(BX*1), SEVEN
	ANDL         $7, AX
	SHLL         $3, AX
	VMOVDQU      SEVEN_PIECES(SP), Y8
	GIVE(SEVEN, 7)
	VMOVDQU      Y8, SIX_PIECES(SP)
	MOVQ         AX, SEVEN_ORDER
	MOVQ         CX, SEVEN_REPLIES

placeOfSeven:
	TAKE(SEVEN_ORDER, AX, succeeds)
	CMPL LAST, $6
	JEQ  moveOfEight
	ANDL $7, AX
	GIFTS_AFTER(SEVEN_REPLIES, 6, SIX_GIFTS)
	SHLL $5, AX
	PLACE(SEVEN, SIX)

	// Make the table in Y0 and Y9.
	VMOVDQU LINES(lineTables_sets), Y12
	VMOVDQU LINES(lineTables_sets+32), Y13
	VPXOR   Y0, Y0, Y0
	VPXOR   Y9, Y9, Y9
	ADD_THREE_LINES(0)
	ADD_THREE_LINES(3)
	ADD_THREE_LINES(6)
	ADD_LINE(9)
	CMPB    (vectors_through+16)(DI), $0
	JEQ     made // no square goes through the first cell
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

giveOfSix:
	TAKE(SIX_GIFTS, AX, placeOfSeven)
	VMOVDQU SIX_PIECES(SP), Y8
	GIVE(SIX, 6)
	MOVQ    AX, SIX_ORDER
	MOVQ    CX, SIX_REPLIES
	VPSHUFB FIVE(fiveTables_twice), X8, X8
	VMOVDQU X8, FIVE_PIECES(SP)

placeOfSix:
	TAKE(SIX_ORDER, AX, moveOfEight)
	CMPL        LAST, $5
	JEQ         giveOfSix
	ANDL        $7, AX
	GIFTS_AFTER(SIX_REPLIES, 5, FIVE_GIFTS)
	SHLL        $6, AX
	VMOVDQU     SIX_FOLDS(SP)(AX*1), X0
	VINSERTI128 $1, (SIX_FOLDS+32)(SP)(AX*1), Y0, Y0
	VMOVDQU     (SIX_FOLDS+16)(SP)(AX*1), X1
	VINSERTI128 $1, (SIX_FOLDS+48)(SP)(AX*1), Y1, Y1
	VPAND       GIFT(SIX), Y1, Y1
	VPOR        Y1, Y0, Y0

	// Y0 is the table of five cells. Its outlook has a double word for each cell.
	VPSHUFB    FIVE(fiveTables_small), Y0, Y6
	VPERM2I128 $1, Y6, Y6, Y1
	VPOR       Y1, Y6, Y6
	UNITE(vectors_fiveTables+fiveTables_singles, Y6, Y4)
	UNITE(vectors_fiveTables+fiveTables_pairs, Y6, Y5)
	VMOVDQU    Y4, FIVE_STAYING(SP)
	VMOVDQU    Y5, FIVE_ARMING(SP)
	MAKE_LAST(Y0, 0, FOLDS)
	MAKE_LAST(Y0, 1, FOLDS+32)
	MAKE_LAST(Y0, 2, FOLDS+64)
	MAKE_LAST(Y0, 3, FOLDS+96)
	VMOVDQU    Y0, (FOLDS+128)(SP)
	JMP        withOutlook

giveOfFive:
	VMOVDQU FIVE_STAYING(SP), Y4
	VMOVDQU FIVE_ARMING(SP), Y5

withOutlook:
	TAKE(FIVE_GIFTS, SI, placeOfSix)
	SHRL         $3, SI
	VPBROADCASTB FIVE_PIECES(SP)(SI*1), Y1
	VPBROADCASTD (FIVE_PIECES+1)(SP)(SI*1), Y2
	VMOVDQU      X2, FIVE_REST(SP)
	VPAND        Y5, Y1, Y1
	VPOR         Y4, Y1, Y1
	VPAND        Y2, Y1, Y1
	VPCMPEQB     Y14, Y1, Y1
	VPMOVMSKB    Y1, FIVE_REPLIES
	ANDL         $0xfffff, FIVE_REPLIES

reply:
	LZCNTL  FIVE_REPLIES, DX
	TAKE(FIVE_REPLIES, CX, giveOfSix) // nothing answers the gift of five
	CMPL    LAST, $4
	JEQ     giveOfFive
	XORL    $31, DX // the last reply, which is the least like it, or else the same again
	BTRL    DX, FIVE_REPLIES

	// Each half of a vector is for one of two replies. Y0 is its ending of four cells, Y7 the piece given back, and
	// Y8, Y15 and again Y7 the other three.
	MOVL         CX, AX
	MOVL         DX, BX
	ANDL         $3, AX
	ANDL         $3, BX
	VPBROADCASTD FIVE_REST(SP)(AX*1), Y8
	VPBROADCASTD FIVE_REST(SP)(BX*1), Y1
	VPBLENDD     $0xf0, Y1, Y8, Y10
	ANDL         $~3, CX
	ANDL         $~3, DX
	VMOVDQU      FOLDS(SP)(CX*8), X0
	VINSERTI128  $1, FOLDS(SP)(DX*8), Y0, Y0
	VMOVDQU      (FOLDS+16)(SP)(CX*8), X1
	VINSERTI128  $1, (FOLDS+16)(SP)(DX*8), Y1, Y1
	VPBROADCASTB FIVE_PIECES(SP)(SI*1), Y2
	VPAND        Y2, Y1, Y1
	VPOR         Y1, Y0, Y0
	VPSHUFB      Y14, Y10, Y7
	PLACE_FOURTH(7, Y6)
	PLACE_FOURTH(6, Y5)
	PLACE_FOURTH(1, Y0)
	VPSHUFB      FOUR(fourTables_toX), Y0, Y1
	VPSHUFB      FOUR(fourTables_toY), Y5, Y2
	VPSHUFB      FOUR(fourTables_toY), Y0, Y3
	VPSHUFB      FOUR(fourTables_toX), Y5, Y4
	VPSHUFB      FOUR(fourTables_piece+32*1), Y10, Y7
	VPSHUFB      FOUR(fourTables_piece+32*2), Y10, Y8
	VPSHUFB      FOUR(fourTables_piece+32*3), Y10, Y15
	VPCMPEQB     Y9, Y9, Y9
	CMPL         LAST, $2
	JLT          holdsWithThree
	JGT          givesSafely
	VPOR         Y3, Y1, Y1
	VPOR         Y4, Y2, Y2
	WINS_WITH_THREE(Y7, Y8, Y15)
	WINS_WITH_THREE(Y8, Y15, Y7)
	WINS_WITH_THREE(Y15, Y7, Y8)
	VERDICT

holdsWithThree:
	VPAND Y7, Y6, Y6
	VPAND Y8, Y6, Y6
	VPAND Y15, Y6, Y6
	HOLDS_WITH_THREE(Y7, Y8, Y15)
	HOLDS_WITH_THREE(Y8, Y15, Y7)
	HOLDS_WITH_THREE(Y15, Y7, Y8)
	VERDICT

givesSafely:
	GIVES_SAFELY(Y7)
	GIVES_SAFELY(Y8)
	GIVES_SAFELY(Y15)
	VERDICT

succeeds:
	MOVB $1, ret+40(FP)
	VZEROUPPER
	RET

fails:
	MOVB $0, ret+40(FP)
	VZEROUPPER
	RET
