package solver

import (
	"math/rand/v2"
	"testing"

	"linefall/game"
)

// dealt returns pieces from shuffled bags, starting anywhere in the first.
func dealt(random *rand.Rand, n int) Queue {
	var kinds []game.Kind
	skipped := random.IntN(7)
	for len(kinds) < skipped+n {
		for _, i := range random.Perm(7) {
			kinds = append(kinds, game.I+game.Kind(i))
		}
	}
	return QueueOf(kinds[skipped:][:n]...)
}

func drawn(random *rand.Rand, n int) (q Queue) {
	for range n {
		q = q.then(anyKind(random))
	}
	return q
}

func BenchmarkOneQueueFromAnEmptyBoard(b *testing.B) {
	for _, c := range []struct {
		name  string
		lines int
		queue func(*rand.Rand, int) Queue
	}{{"4 lines", 4, dealt}, {"4 lines, no bag", 4, drawn}, {"6 lines", 6, dealt}, {"8 lines", 8, dealt}} {
		b.Run(c.name, func(b *testing.B) {
			random, nodes, most := rand.New(rand.NewPCG(1, 1)), 0, 0
			for b.Loop() {
				s := solved(Problem{Lines: []int{c.lines}, Queues: []Queue{c.queue(random, c.lines*Width/4+1)}, Hold: true})
				nodes, most = nodes+s.Nodes(), max(most, s.Nodes())
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
			b.ReportMetric(float64(most), "most-nodes")
		})
	}
}

func BenchmarkVectors(b *testing.B) {
	for _, name := range []string{"perfect-clears.jsonl", "perfect-clear-queues.jsonl"} {
		b.Run(name, func(b *testing.B) {
			vectors, nodes := readVectors(b, name), 0
			for b.Loop() {
				for _, v := range vectors {
					nodes += solved(v.problem(b)).Nodes()
				}
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
}

func BenchmarkEveryQueueThatBeginsAlike(b *testing.B) {
	queues, _ := ParsePatterns("I,O,[^IO]!,*p4", 10, true)
	for b.Loop() {
		solved(Problem{Lines: []int{4}, Queues: queues, Hold: true})
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(queues)), "ns/queue")
}
