#include "go_asm.h"
#include "textflag.h"

#define TABLE(name) (vectors_endingTables+name)(DI)

// The frame.
#define FOLDS 0     // for each cell, the ending with that cell as the last
#define SETS 160    // for each line, the set that it lacks
#define ALIVE 192   // and its traits
#define PIECES 224  // the five pieces, twice over
#define REPLIES 240 // for each gift, a bit for each safe reply: 4*cell + piece

// NUMBER_CELL adds the lowest cell of DX to the sets in Y1, and removes it from DX.
#define NUMBER_CELL \
	BSFL   DX, AX; \
	BTRL   AX, DX; \
	SHLL   $5, AX; \
	VPADDB Y1, Y1, Y1; \
	VPSUBB vectors_through(DI)(AX*1), Y1, Y1

// ADD_LINE puts a line's traits into its set's byte of the ending in Y0.
#define ADD_LINE(lane) \
	VPBROADCASTB (SETS+lane)(SP), Y1; \
	VPBROADCASTB (ALIVE+lane)(SP), Y2; \
	VPCMPEQB     Y3, Y1, Y1; \
	VPAND        Y2, Y1, Y1; \
	VPOR         Y1, Y0, Y0

#define ADD_THREE_LINES(lane) ADD_LINE(lane); ADD_LINE(lane+1); ADD_LINE(lane+2)

#define MAKE_LAST(cell) \
	VPSHUFB TABLE(endingTables_last+32*cell), Y0, Y1; \
	VMOVDQU TABLE(endingTables_lastWords+32*cell), Y2; \
	VPERMD  Y1, Y2, Y1; \
	VMOVDQU Y1, (FOLDS+32*cell)(SP)

// UNITE is the union of four shuffles of Y0.
#define UNITE(table, Y) \
	VPSHUFB TABLE(table), Y0, Y; \
	VPSHUFB TABLE(table+32), Y0, Y1; \
	VPSHUFB TABLE(table+64), Y0, Y2; \
	VPSHUFB TABLE(table+96), Y0, Y3; \
	VPOR    Y1, Y, Y; \
	VPOR    Y2, Y3, Y3; \
	VPOR    Y3, Y, Y

// RANK finds the replies to a gift, and puts their number in its word of X13.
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

// WITH_THREE is a turn of the loop of withThree, for four endings at once. It sets the words of Y9
// whose giver succeeds by one of the three pieces in Y8. Y0 to Y6 are the deadly traits, x, cx, y,
// cy, xy and cxy, and Y12 is all ones if the giver must win, so that any safe reply thwarts them.
#define WITH_THREE(piece) \
	VPSHUFB  TABLE(endingTables_piece+32*piece), Y8, Y7; \
	VPAND    Y7, Y2, Y10; \
	VPOR     Y1, Y10, Y10; /* on x */ \
	VPAND    Y7, Y4, Y11; \
	VPOR     Y3, Y11, Y11; /* on y */ \
	VPAND    Y7, Y6, Y7; \
	VPOR     Y5, Y7, Y7; \
	VPSHUFB  TABLE(endingTables_second+32*piece), Y8, Y15; \
	VPAND    Y15, Y7, Y7; /* on both */ \
	VPOR     Y10, Y11, Y14; \
	VPAND    Y15, Y14, Y14; /* not 0 if the second piece is unsafe */ \
	VPOR     Y7, Y10, Y10; \
	VPOR     Y7, Y11, Y11; \
	VPSHUFB  TABLE(endingTables_third+32*piece), Y8, Y15; \
	VPAND    Y15, Y10, Y10; \
	VPAND    Y15, Y11, Y11; \
	VPMINUB  Y10, Y11, Y10; /* not 0 if the third wins on either cell */ \
	VPOR     Y12, Y10, Y10; \
	VPXOR    Y15, Y15, Y15; \
	VPCMPEQB Y15, Y14, Y14; \
	VPAND    Y14, Y10, Y10; \
	VPSHUFB  TABLE(endingTables_piece+32*piece), Y8, Y7; \
	VPAND    Y0, Y7, Y7; \
	VPOR     Y7, Y10, Y10; /* not 0 if the gift fails */ \
	VPCMPEQQ Y15, Y10, Y10; \
	VPOR     Y10, Y9, Y9

// func vectorEnding(v *vectors, from *node, traits uint8, cell int, pieces uint64, win bool) bool
TEXT ·vectorEnding(SB), NOSPLIT, $264-49
	MOVQ  v+0(FP), DI
	MOVQ  from+8(FP), SI
	VMOVQ pieces+32(FP), X0
	VPSLLDQ $5, X0, X1
	VPOR X1, X0, X0
	VMOVDQU X0, PIECES(SP)
	VPXOR Y14, Y14, Y14

	// Place the piece, and make the ending in Y0.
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
	VMOVDQU      Y1, SETS(SP)
	VMOVDQU      TABLE(endingTables_sets), Y3
	VPXOR        Y0, Y0, Y0
	ADD_THREE_LINES(0)
	ADD_THREE_LINES(3)
	ADD_THREE_LINES(6)
	ADD_LINE(9)
	CMPB         (vectors_through+16)(DI), $0
	JEQ          made                            // no square goes through the first cell
	ADD_THREE_LINES(16)
	ADD_THREE_LINES(19)
	ADD_THREE_LINES(22)

made:
	MAKE_LAST(0)
	MAKE_LAST(1)
	MAKE_LAST(2)
	MAKE_LAST(3)
	VMOVDQU Y0, (FOLDS+32*4)(SP)

	// In each cell's double word, Y4 is the traits that stay deadly, and Y5 those that it arms.
	VPSHUFB    TABLE(endingTables_small), Y0, Y0
	VPERM2I128 $1, Y0, Y0, Y1
	VPOR       Y1, Y0, Y0
	UNITE(endingTables_singles, Y4)
	UNITE(endingTables_pairs, Y5)

	// X13 has a word for each gift: the number of its replies, or all ones if it is not to be tried.
	VPCMPEQW     X13, X13, X13
	RANK(0)
	RANK(1)
	RANK(2)
	RANK(3)
	RANK(4)
	VPSHUFD      $1, X4, X1
	VPOR         X4, X1, X1
	VPBROADCASTB X1, X1               // the deadly traits
	VPMOVZXBW    PIECES(SP), X2
	VPAND        X2, X1, X1
	VPCMPGTW     X14, X1, X1
	VPOR         X1, X13, X13

	// The same player gives with three pieces left as with five, and the other one with four.
	MOVBLZX      win+40(FP), AX
	NEGL         AX
	VMOVD        AX, X12
	VPBROADCASTD X12, Y12

gift:
	VPHMINPOSUW  X13, X1
	VMOVD        X1, R8
	TESTW        R8, R8
	JMI          done                                // with no gift left
	SHRL         $16, R8
	MOVL         REPLIES(SP)(R8*4), R9
	MOVL         (PIECES+1)(SP)(R8*1), R10
	VMOVD        R8, X1
	VPBROADCASTW X1, X1
	VPCMPEQW     (vectors_surveyTables+surveyTables_pieceNumbers)(DI), X1, X1
	VPOR         X1, X13, X13

reply:
	// Y8 is the piece given back and then the other three, and Y0 the ending of four cells.
	BSFL           R9, CX
	JZ             succeeds
	BTRL           CX, R9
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
	VPSHUFB TABLE(endingTables_without), Y0, Y7
	VPSHUFB TABLE(endingTables_with), Y0, Y1
	VPSHUFB TABLE(endingTables_piece), Y8, Y2
	VPAND   Y2, Y1, Y1
	VPOR    Y1, Y7, Y7
	VPSHUFB TABLE(endingTables_ofThree+32*1), Y7, Y0
	VPSHUFB TABLE(endingTables_ofThree+32*2), Y7, Y1
	VPSHUFB TABLE(endingTables_ofThree+32*3), Y7, Y2
	VPSHUFB TABLE(endingTables_ofThree+32*4), Y7, Y3
	VPSHUFB TABLE(endingTables_ofThree+32*5), Y7, Y4
	VPSHUFB TABLE(endingTables_ofThree+32*6), Y7, Y5
	VPSHUFB TABLE(endingTables_ofThree+32*7), Y7, Y6
	VPXOR   Y9, Y9, Y9
	WITH_THREE(1)
	WITH_THREE(2)
	WITH_THREE(3)
	VPTEST  Y9, Y9
	JNZ     reply
	JMP     gift

succeeds:
	XORL R8, R8

done:
	TESTW R8, R8
	SETEQ ret+48(FP)
	VZEROUPPER
	RET
