#include "go_asm.h"
#include "textflag.h"

#define TABLE(name) (vectors_surveyTables+name)(DI)

// ADD_LACKING adds to Y1 the empty cells that each line has in a row. DX is all of them.
#define ADD_LACKING(row) \
	MOVL   DX, AX; \
	ROLL   $((5-4*row)&31), AX; \
	ANDL   $(15*32), AX; \
	VPADDB (vectors_surveyTables+surveyTables_lacking+row*16*32)(DI)(AX*1), Y1, Y1

// TO_CELLS turns a byte for each line into one for each cell, in both halves: the union of its lines.
#define TO_CELLS(Y) \
	VPSHUFB    Y8, Y, Y4; \
	VPSHUFB    Y9, Y, Y5; \
	VPSHUFB    Y10, Y, Y6; \
	VPSHUFB    Y11, Y, Y; \
	VPOR       Y4, Y5, Y4; \
	VPOR       Y6, Y, Y; \
	VPOR       Y4, Y, Y; \
	VPERM2I128 $1, Y, Y, Y4; \
	VPOR       Y4, Y, Y

// MERGE is a step of a butterfly. Y4 is Y1 with its groups of bytes swapped in pairs. In the end,
// each byte of Y1 is the union of its half, and each of Y5 that of the other bytes.
#define MERGE \
	VPOR Y4, Y5, Y5; \
	VPOR Y4, Y1, Y1

// func vectorSurvey(v *vectors, n, from *node, traits uint8, cell int, supply supply)
TEXT ·vectorSurvey(SB), NOSPLIT, $0-48
	MOVQ    v+0(FP), DI
	MOVQ    n+8(FP), SI
	MOVWLZX node_empty(SI), DX
	VPXOR   Y14, Y14, Y14

	// Y0 is the traits alive on each line, and Y1 the cells that it lacks.
	VPXOR        Y1, Y1, Y1
	ADD_LACKING(0)
	ADD_LACKING(1)
	ADD_LACKING(2)
	ADD_LACKING(3)
	MOVQ         cell+32(FP), AX
	SHLL         $5, AX
	VPCMPEQB     vectors_through(DI)(AX*1), Y14, Y0
	VPBROADCASTB traits+24(FP), Y2
	VPOR         Y2, Y0, Y0
	MOVQ         from+16(FP), AX
	VPAND        node_lines(AX), Y0, Y0
	VPBROADCASTQ supply+40(FP), Y2
	VPSHUFB      Y1, Y2, Y2
	VPAND        Y2, Y0, Y0
	VMOVDQU      Y0, node_lines(SI)

	// For each cell, Y0 unites all its lines, Y1 those that lack one cell, and Y2 those that lack two.
	VPCMPEQB Y12, Y12, Y12
	VPABSB   Y12, Y13
	VPADDB   Y12, Y1, Y1
	VPCMPEQB Y13, Y1, Y2
	VPCMPEQB Y14, Y1, Y1
	VPAND    Y0, Y1, Y1
	VPAND    Y0, Y2, Y2
	VMOVDQU  TABLE(surveyTables_toCells+0), Y8
	VMOVDQU  TABLE(surveyTables_toCells+32), Y9
	VMOVDQU  TABLE(surveyTables_toCells+64), Y10
	VMOVDQU  TABLE(surveyTables_toCells+96), Y11
	TO_CELLS(Y0)
	TO_CELLS(Y1)
	TO_CELLS(Y2)
	VMOVDQU  X2, node_arming(SI)

	// DX becomes the places: the live cells, and one dead one.
	VPCMPEQB  X14, X0, X4
	VPMOVMSKB X4, AX
	ANDL      DX, AX
	XORL      AX, DX
	MOVL      AX, BX
	NEGL      BX
	ANDL      BX, AX
	ORL       AX, DX
	MOVW      DX, node_places(SI)

	// Only an empty cell completes a line. The low half then finds the deadly traits, and the high one all.
	VMOVDQU      TABLE(surveyTables_pieceBits), Y7
	VPBROADCASTW node_empty(SI), Y4
	VPAND        Y7, Y4, Y4
	VPCMPEQW     Y7, Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPACKSSWB    X5, X4, X4
	VPAND        X4, X1, X1
	VPBLENDD     $0xf0, Y0, Y1, Y1
	VPSHUFB      TABLE(surveyTables_neighbours), Y1, Y5
	VPOR         Y5, Y1, Y1
	VPSHUFLW     $0xb1, Y1, Y4
	VPSHUFHW     $0xb1, Y4, Y4
	MERGE
	VPSHUFD      $0xb1, Y1, Y4
	MERGE
	VPSHUFD      $0x4e, Y1, Y4
	MERGE
	VMOVDQU      X5, node_staying(SI)
	VEXTRACTI128 $1, Y1, X4
	VPEXTRB      $0, X4, node_traits(SI)

	LEAQ    ·piecesWithAny(SB), R8
	VPEXTRB $0, X1, AX
	MOVWLZX (R8)(AX*2), AX
	NOTL    AX
	ANDW    node_left(SI), AX
	MOVW    AX, node_safe(SI)

	// Y3 is 0xffff for each piece that is not a safe one.
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	VPAND        Y7, Y3, Y3
	VPCMPEQW     Y14, Y3, Y3

	// Y0 sums the costs of the places, in a word for each piece.
	VPXOR          Y0, Y0, Y0
	VPBROADCASTW   node_left(SI), Y8
	VMOVDQU        TABLE(surveyTables_nibbleCounts), Y9
	VPABSW Y12, Y10 // 1 in every word
	VPSRLW         $12, Y12, Y11
	VPACKUSWB      Y11, Y11, Y11                        // 15 in every byte
	TESTL          DX, DX
	JZ             priced

place:
	TZCNTL       DX, CX
	MOVBLZX      node_staying(SI)(CX*1), AX
	MOVBLZX      node_arming(SI)(CX*1), BX
	SHLL         $5, BX
	VPBROADCASTW (R8)(AX*2), Y1
	VPOR         (vectors_surveyTables+surveyTables_barred)(DI)(BX*1), Y1, Y1
	VPANDN       Y8, Y1, Y1                                                   // the replies
	VPSRLW       $4, Y1, Y2
	VPAND        Y11, Y1, Y1
	VPAND        Y11, Y2, Y2
	VPSHUFB      Y1, Y9, Y1
	VPSHUFB      Y2, Y9, Y2
	VPADDB       Y2, Y1, Y1
	VPMADDUBSW   Y13, Y1, Y1                                                  // their number
	VPADDW       Y1, Y0, Y0
	VPMINUW      Y1, Y10, Y1
	VPADDW       Y1, Y0, Y0
	BLSRL        DX, DX
	JNZ          place

priced:
	VPSLLW       $4, Y0, Y0
	VPOR         TABLE(surveyTables_pieceNumbers), Y3, Y3
	VPOR         Y3, Y0, Y0
	VMOVDQU      Y0, node_gifts(SI)
	VEXTRACTI128 $1, Y0, X1
	VPMINUW      X1, X0, X0
	VPHMINPOSUW  X0, X0
	VPEXTRW      $0, X0, node_best(SI)
	VZEROUPPER
	RET
