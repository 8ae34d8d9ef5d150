#include "go_asm.h"
#include "textflag.h"

// EACH applies a macro to the eight parts of a row, each with its offset and its register.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define CLEAR(at, y) VXORPS y, y, y
#define LOAD(at, y) VMOVUPS at(AX), y
#define STORE(at, y) VMOVUPS y, at(AX)
#define ADD(at, y) VADDPS at(BX), y, y
#define CHANGE(at, y) VMOVUPS at(BX), Y9; VFMADD213PS y, Y8, Y9; VMOVUPS Y9, at(BX)

// NEXT_ROW points BX at the row of the next feature.
#define NEXT_ROW MOVWLZX (SI), BX; ADDQ $2, SI; SHLQ $8, BX; ADDQ DI, BX

// func sumRowsAVX2(out *row, rows []row, features []uint16)
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-56
	MOVQ out+0(FP), AX
	MOVQ rows_base+8(FP), DI
	MOVQ features_base+32(FP), SI
	MOVQ features_len+40(FP), CX
	EACH(CLEAR)

next:
	NEXT_ROW
	EACH(ADD)
	DECQ CX
	JNZ  next
	EACH(STORE)
	VZEROUPPER
	RET

// func addToRowsAVX2(change *row, rows []row, features []uint16, keep float32)
TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-60
	MOVQ         change+0(FP), AX
	MOVQ         rows_base+8(FP), DI
	MOVQ         features_base+32(FP), SI
	MOVQ         features_len+40(FP), CX
	VBROADCASTSS keep+56(FP), Y8
	EACH(LOAD)

next:
	NEXT_ROW
	EACH(CHANGE)
	DECQ CX
	JNZ  next
	VZEROUPPER
	RET

#define WEIGH(at, y) VMAXPS (sums_hidden+at)(AX), Y8, y; VFMADD231PS (sums_gates+at)(AX), y, Y9

// func scoreAVX2(s *sums) float32
TEXT ·scoreAVX2(SB), NOSPLIT, $0-12
	MOVQ         s+0(FP), AX
	VXORPS       Y8, Y8, Y8
	VXORPS       Y9, Y9, Y9
	EACH(WEIGH)
	VEXTRACTF128 $1, Y9, X0
	VADDPS       X9, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+8(FP)
	RET

// BACK leaves in Y3 the pull on a sum that is beyond its limit.
#define BACK(sum, limit) \
	VSUBPS limit, Y8, Y3; \
	VMAXPS sum, Y3, Y3;   \
	VMINPS limit, Y3, Y3; \
	VSUBPS sum, Y3, Y3;   \
	VMULPS Y12, Y3, Y3

// func changesAVX2(s *sums, p *pull)
TEXT ·changesAVX2(SB), NOSPLIT, $0-16
	MOVQ         s+0(FP), AX
	MOVQ         p+8(FP), BX
	VXORPS       Y8, Y8, Y8
	VBROADCASTSS pull_hidden(BX), Y10
	VBROADCASTSS pull_gates(BX), Y11
	VBROADCASTSS pull_back(BX), Y12
	VBROADCASTSS pull_hiddenLimit(BX), Y13
	VBROADCASTSS pull_gateLimit(BX), Y14
	MOVQ         $8, CX

next:
	VMOVUPS     sums_hidden(AX), Y0
	VMOVUPS     sums_gates(AX), Y1
	VCMPPS      $1, Y0, Y8, Y2      // 0 < hidden
	VANDPS      Y1, Y2, Y2
	BACK(Y0, Y13)
	VFMADD231PS Y10, Y2, Y3
	VMOVUPS     Y3, sums_hidden(AX)
	VMAXPS      Y8, Y0, Y2
	BACK(Y1, Y14)
	VFMADD231PS Y11, Y2, Y3
	VMOVUPS     Y3, sums_gates(AX)
	ADDQ        $32, AX
	DECQ        CX
	JNZ         next
	VZEROUPPER
	RET
