package pipeline

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// workers is how many calls are worked on at once. Each may hold the profile of a long recording, so the cap bounds
// memory on a machine with many cores.
func workers() int { return min(runtime.GOMAXPROCS(0), 8) }

// inOrder applies work to everything that produce yields, in parallel, and gives consume the results in the order
// yielded. Only a few items are in flight at a time, however many there are. Consume runs on one goroutine, and an
// error from it or from produce stops everything.
func inOrder[In, Out any](
	ctx context.Context,
	produce func(ctx context.Context, yield func(In) error) error,
	work func(context.Context, In) Out,
	consume func(Out) error,
) error {
	group, ctx := errgroup.WithContext(ctx)
	var pool errgroup.Group
	pool.SetLimit(workers())
	// Results wait here behind a slow one, so that one long call does not leave the other workers idle.
	pending := make(chan chan Out, 4*workers())

	group.Go(func() error {
		defer close(pending)
		return produce(ctx, func(item In) error {
			result := make(chan Out, 1)
			select {
			case pending <- result:
			case <-ctx.Done():
				return ctx.Err()
			}
			pool.Go(func() error {
				result <- work(ctx, item)
				return nil
			})
			return nil
		})
	})
	group.Go(func() error {
		for result := range pending {
			out := <-result
			if err := ctx.Err(); err != nil {
				return err // Work that was cut short must not pass for a result.
			}
			if err := consume(out); err != nil {
				return err
			}
		}
		return nil
	})
	err := group.Wait()
	_ = pool.Wait() // Work returns no errors.
	return err
}
