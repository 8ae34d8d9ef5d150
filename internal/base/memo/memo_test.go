package memo_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/memo"
)

func TestTheSameWorkIsSharedAndEndsWithItsLastFollower(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, runs, ended := memo.New[int](1), 0, false
		var work memo.Work[int] = func(ctx context.Context, publish func(int)) error {
			runs++
			publish(7)
			<-ctx.Done()
			ended = true
			return nil
		}
		var leave [2]context.CancelFunc
		var heard [2]int
		for i := range leave {
			var ctx context.Context
			ctx, leave[i] = context.WithCancel(t.Context())
			go func() {
				_, err := shared.Follow(ctx, "same", work, func(n int) error {
					heard[i] = n
					return nil
				})
				if !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
			}()
		}
		synctest.Wait()
		leave[0]()
		synctest.Wait()
		if runs != 1 || ended || heard != [2]int{7, 7} {
			t.Errorf("%d runs, ended %v, heard %v", runs, ended, heard)
		}
		leave[1]()
		synctest.Wait()
		if !ended {
			t.Error("the work went on with no follower")
		}
		if _, known := shared.Known("same"); known {
			t.Error("work that was cut short is remembered")
		}
	})
}

func TestOnlyTheLatestResultsAreRemembered(t *testing.T) {
	shared, runs := memo.New[int](1), 0
	for i, key := range []string{"a", "a", "b", "a"} {
		got, err := shared.Follow(t.Context(), key, func(_ context.Context, publish func(int)) error {
			runs++
			publish(runs)
			return nil
		}, nil)
		if want := []int{1, 1, 2, 3}[i]; got != want || err != nil {
			t.Errorf("question %d gave %d, %v", i, got, err)
		}
	}
}

func TestAPanicFailsItsFollowersAlone(t *testing.T) {
	_, err := memo.New[int](1).Follow(t.Context(), "", func(context.Context, func(int)) error { panic("bug") }, nil)
	if !errors.As(err, new(*fault.Panic)) {
		t.Errorf("got %v", err)
	}
}
