#include "go_asm.h"
#include "textflag.h"

DATA constants<>+0(SB)/8, $0x8080808080808080
DATA constants<>+8(SB)/8, $0x4040404040404040
DATA constants<>+16(SB)/8, $0x7f7f7f7f7f7f7f7f
DATA constants<>+24(SB)/8, $0x0001000100010001
DATA constants<>+32(SB)/8, $0x0001020304050607
DATA constants<>+40(SB)/8, $0x08090a0b0c0d0e0f
GLOBL constants<>(SB), RODATA|NOPTR, $48

// ADD_ROW adds row first+CX to the two halves of a sum.
#define ADD_ROW(first, low, high) \
	SHLL   $6, CX;                   \
	ADDQ   DI, CX;                   \
	VPADDQ (64*(first))(CX), low, low; \
	VPADDQ (64*(first)+32)(CX), high, high

#define TILE(i) MOVBLZX (Features_Tiles+i)(SI), CX; ADD_ROW(256*(i), Y0, Y1)
#define INPUT(i) MOVWLZX (Features_Inputs+2*(i))(SI), CX; ANDL $(const_MaxRows-1), CX; ADD_ROW(0, Y0, Y1)
#define GATE(i) MOVWLZX (Features_Gates+2*(i))(SI), CX; ANDL $(const_MaxRows-1), CX; ADD_ROW(0, Y2, Y3)
#define FOUR(add, i) add(i); add(i+1); add(i+2); add(i+3)

// WEIGH turns 32 gates into eight sums of their products with the positive units.
#define WEIGH(gates, units) \
	VPSUBUSB   Y8, units, units;    \
	VPSHUFB    Y12, units, units;   \
	VPAND      Y10, gates, gates;   \
	VPSUBB     Y9, gates, gates;    \
	VPMADDUBSW gates, units, gates; \
	VPMADDWD   Y11, gates, gates

// func scoreByVectors(n *Net, features *Features) int32
TEXT ·scoreByVectors(SB), NOSPLIT, $0-20
	MOVQ           n+0(FP), DI
	ADDQ           $Net_rows, DI
	MOVQ           features+8(FP), SI
	VPBROADCASTQ   constants<>+0(SB), Y8   // the units' bias
	VPBROADCASTQ   constants<>+8(SB), Y9   // the gates' bias
	VPBROADCASTQ   constants<>+16(SB), Y10 // the gates' bits
	VPBROADCASTQ   constants<>+24(SB), Y11
	VBROADCASTI128 constants<>+32(SB), Y12 // reverses each eight bytes

	VMOVDQA Y8, Y0
	VMOVDQA Y8, Y1
	VMOVDQA Y9, Y2
	VMOVDQA Y9, Y3
	FOUR(TILE, 0)
	FOUR(TILE, 4)
	FOUR(TILE, 8)
	FOUR(TILE, 12)
	FOUR(INPUT, 0)
	FOUR(INPUT, 4)
	FOUR(GATE, 0)
	WEIGH(Y2, Y0)
	WEIGH(Y3, Y1)

	VPADDD       Y3, Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPADDD       X3, X2, X2
	VPSHUFD      $0x4e, X2, X3
	VPADDD       X3, X2, X2
	VPSHUFD      $0xb1, X2, X3
	VPADDD       X3, X2, X2
	VMOVD        X2, AX
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET
