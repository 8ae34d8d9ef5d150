#include "go_asm.h"
#include "textflag.h"

// Go's assembler has no widening multiplications, so these take the numbers of vector registers.
#define UMLAL(m, n, d) WORD $(0x2e208000 | m<<16 | n<<5 | d)  // d.H8 += n.B8 * m.B8
#define UMLAL2(m, n, d) WORD $(0x6e208000 | m<<16 | n<<5 | d) // the same of their upper halves

// ADD_ROW adds row R2 to the four quarters of a sum.
#define ADD_ROW(a, b, c, d) \
	ADD  R2<<6, R0, R2;                            \
	VLD1 (R2), [V16.D2, V17.D2, V18.D2, V19.D2]; \
	VADD V16.D2, a.D2, a.D2;                       \
	VADD V17.D2, b.D2, b.D2;                       \
	VADD V18.D2, c.D2, c.D2;                       \
	VADD V19.D2, d.D2, d.D2

#define TILE(i) MOVBU (Features_Tiles+i)(R1), R2; ADD $(256*(i)), R2; ADD_ROW(V0, V1, V2, V3)
#define INPUT(i) MOVHU (Features_Inputs+2*(i))(R1), R2; AND $(const_MaxRows-1), R2; ADD_ROW(V0, V1, V2, V3)
#define GATE(i) MOVHU (Features_Gates+2*(i))(R1), R2; AND $(const_MaxRows-1), R2; ADD_ROW(V4, V5, V6, V7)
#define FOUR(add, i) add(i); add(i+1); add(i+2); add(i+3)

// ALIGN leaves 16 positive units beside their gates, and adds the units to R3.
#define ALIGN(units, gates) \
	VUMAX   V20.B16, units.B16, units.B16; \
	VAND    V21.B16, units.B16, units.B16; \
	VREV64  units.B16, units.B16;          \
	VAND    V21.B16, gates.B16, gates.B16; \
	VUADDLV units.B16, V16;                \
	VMOV    V16.H[0], R2;                  \
	ADD     R2, R3

// func scoreByVectors(n *Net, features *Features) int32
TEXT ·scoreByVectors(SB), NOSPLIT, $0-20
	MOVD  n+0(FP), R0
	ADD   $Net_rows, R0
	MOVD  features+8(FP), R1
	VMOVI $0x80, V20.B16 // the units' bias
	VMOVI $0x7f, V21.B16

	VMOV  V20.B16, V0.B16
	VMOV  V20.B16, V1.B16
	VMOV  V20.B16, V2.B16
	VMOV  V20.B16, V3.B16
	VMOVI $const_gateBias, V4.B16
	VMOV  V4.B16, V5.B16
	VMOV  V4.B16, V6.B16
	VMOV  V4.B16, V7.B16
	FOUR(TILE, 0)
	FOUR(TILE, 4)
	FOUR(TILE, 8)
	FOUR(TILE, 12)
	FOUR(INPUT, 0)
	FOUR(INPUT, 4)
	FOUR(GATE, 0)

	MOVD ZR, R3
	ALIGN(V0, V4)
	ALIGN(V1, V5)
	ALIGN(V2, V6)
	ALIGN(V3, V7)

	// Each lane of V16 and V17 takes four products.
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	UMLAL(0, 4, 16)
	UMLAL2(0, 4, 17)
	UMLAL(1, 5, 16)
	UMLAL2(1, 5, 17)
	UMLAL(2, 6, 16)
	UMLAL2(2, 6, 17)
	UMLAL(3, 7, 16)
	UMLAL2(3, 7, 17)

	VUADDLV V16.H8, V16
	VUADDLV V17.H8, V17
	VMOV    V16.S[0], R0
	VMOV    V17.S[0], R1
	ADD     R1, R0
	SUB     R3<<6, R0 // the gates' bias
	MOVW    R0, ret+16(FP)
	RET
