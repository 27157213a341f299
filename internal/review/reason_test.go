package review

import (
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
)

// scene reads a board in which "p" marks the played piece, "b" the better one and "*" both.
func scene(t *testing.T, queue, rows string) (setup game.Setup, played, best game.Piece) {
	t.Helper()
	setup = setupOf("modern", game.Marathon, 1)
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	marked := func(marks string) game.Piece {
		var cells []game.Cell
		lines := strings.Fields(rows)
		for i, row := range lines {
			for x, mark := range row {
				if strings.ContainsRune(marks, mark) {
					cells = append(cells, game.Cell{X: int8(x), Y: int8(len(lines) - 1 - i)})
				}
			}
		}
		for facing := uint8(0); facing < 4 && len(cells) == 4; facing++ {
			if p, ok := game.RulesByID("modern").PieceAt(game.Shape{Kind: setup.Queue[0].Kind, Facing: facing}, [4]game.Cell(cells)); ok {
				return p
			}
		}
		t.Fatalf("%q does not mark a piece %s in %s", marks, setup.Queue[0].Kind, rows)
		return game.Piece{}
	}
	var err error
	if setup.Board, err = game.ParseBoard(strings.Fields(strings.NewReplacer("p", ".", "b", ".", "*", ".").Replace(rows)), 10); err != nil {
		t.Fatal(err)
	}
	return setup, marked("p*"), marked("b*")
}

func TestEachReasonAgainstItsBoards(t *testing.T) {
	cases := []struct {
		kind        ReasonKind
		queue, rows string
		chain       game.Chain
		incoming    int
		reach       bot.Reach
		spin        game.Spin // of the better move
		en, zh      string
	}{
		{kind: TopsOut, queue: "OT", rows: "....pp.... ....pp.... " + strings.Repeat("....XX.... ", 17) + "bb..XX.... bb..XX....",
			en: "This tops out.", zh: "这一步直接堆到了顶。"},
		{kind: BlocksWell, queue: "OT", rows: "bb......pp bb......pp XXXXXXXXX. XXXXXXXXX. XXXXXXXXX.",
			en: "This blocks the well and covers 3 empty cells.", zh: "这一步堵住了井口，还盖住了 3 个空格。"},
		{kind: Covers, queue: "OT", rows: ".pp....... .pp.....bb XX......bb",
			en: "This covers an empty cell.", zh: "这一步盖住了一个空格。"},
		{kind: Seals, queue: "OT", rows: "XXpp....bb X.pp....bb",
			en: "This seals off an empty cell.", zh: "这一步封死了一个空格。"},
		{kind: MissesPerfect, queue: "IT", rows: "pppp...... XXXXXXbbbb",
			en: "This misses a perfect clear.", zh: "这一步错过了全消。"},
		{kind: MissesSpin, queue: "TO", spin: game.FullSpin, rows: ".......p.. XXXX..ppp. XXXbbbXXXX XXXXbXXXXX",
			en: "This misses a T-spin double.", zh: "这一步错过了 T 旋双消。"},
		{kind: MissesQuad, queue: "IT", rows: "Xpppp..... XXXXXXXXXb XXXXXXXXXb XXXXXXXXXb XXXXXXXXXb",
			en: "This misses a quad.", zh: "这一步错过了四消。"},
		{kind: MissesCancel, queue: "IT", incoming: 3, rows: "Xpppp..... XXXXXXXXXb XXXXXXXXXb XXXXXXXXXb XXXXXXXXXb",
			en: "This misses a quad and passes up cancelling 3 lines of garbage.", zh: "这一步错过了四消，还错过了抵消 3 行垃圾的机会。"},
		{kind: SpoilsSlot, queue: "OT", rows: "........bb XXXXpp..bb XXX.ppXXXX XXXX.XXXXX",
			en: "This covers an empty cell and spoils the T-spin slot.", zh: "这一步盖住了一个空格，还破坏了 T 旋的槽位。"},
		{kind: Buries, queue: "OT", rows: "pp....bb.. pp....bb.. XXXXXXXX.. .XXXXXXXXX",
			en: "This piles 2 more blocks over a hole.", zh: "这一步在空洞上方又压了 2 格。"},
		{kind: LeavesCovered, queue: "IT", rows: "XXX....... Xbbbb.pppp",
			en: "This skips a chance to fix 2 covered cells.", zh: "这一步错过了修补 2 个空洞的机会。"},
		{kind: WallsOff, queue: "IO", reach: bot.Instant, rows: "..p....... ..p....... ..p....... ..p...bbbb",
			en: "This walls off 3 columns from the next pieces.", zh: "这一步挡住了通往 3 列的去路。"},
		{kind: DeepGap, queue: "IO", rows: ".p........ .p..bbbb.. .p..XXXXX. .pXXXXXXX. XXXXXXXXX.",
			en: "This makes another deep gap that needs an I.", zh: "这一步多留了一个要等 I 块的深坑。"},
		{kind: TooHigh, queue: "OT", rows: "pp........ pp........ " + strings.Repeat("XX........ ", 10) + "XXbb...... XXbb......",
			en: "This raises the stack to 14 rows.", zh: "这一步把地形堆到了 14 行高。"},
		{kind: MissesClear, queue: "OT", rows: ".pp....... Xpp....... XXXXXXXXbb XXXXXXXXbb",
			en: "This passes up a 2-line clear.", zh: "这一步错过了消 2 行的机会。"},
		{kind: BreaksBackToBack, queue: "OT", chain: game.Chain{BackToBack: true}, rows: ".bb....... Xbb....... XXXXXXXXpp XXXXXXXXpp",
			en: "This breaks back-to-back.", zh: "这一步断了背靠背。"},
		{kind: BreaksCombo, queue: "OT", chain: game.Chain{Combo: 3}, rows: "pp........ pp......bb XXXXXXXXbb",
			en: "This passes up a line clear and ends the combo.", zh: "这一步错过了消一行的机会，还断了连击。"},
		{kind: NoPlace, queue: "IZ", rows: ".........b XXXXpppp.b XXXXXXXX.b XXXXXXXX.b",
			en: "This leaves no clean place for the next Z.", zh: "这一步没给下一个 Z 块留出合适的位置。"},
		{kind: Uneven, queue: "IO", rows: "....p..... ....p..... ....p..... bbbbp.....",
			en: "This makes the surface bumpier.", zh: "这一步让地形更不平整。"},
	}
	tested := []ReasonKind{NoRoom, MissesFinish} // in whole games, below
	for _, c := range cases {
		tested = append(tested, c.kind)
		setup, playedPiece, bestPiece := scene(t, c.queue, c.rows)
		setup.Chain = c.chain
		m := record(t, setup).Match()
		before := bot.PositionOf(m, 0)
		before.Incoming, before.Reach = c.incoming, c.reach
		played, best := outcomeOf(&before, bot.Move{Piece: playedPiece}), outcomeOf(&before, bot.Move{Piece: bestPiece, Spin: c.spin})
		p := Placement{Reasons: aimOf(m).reasons(&before, &played, &best)}
		if en, zh := p.Sentence(lang.Load("en")), p.Sentence(lang.Load("zh")); en != c.en || zh != c.zh {
			t.Errorf("%s: %q and %q, want %q and %q", reasonKeys[c.kind], en, zh, c.en, c.zh)
		}
		ofKind := func(r Reason) bool { return r.Kind == c.kind }
		if !slices.ContainsFunc(p.Reasons, ofKind) {
			t.Errorf("%s is not among %v", reasonKeys[c.kind], p.Reasons)
		}
		if slices.ContainsFunc(aimOf(m).reasons(&before, &best, &played), ofKind) {
			t.Errorf("%s is also said of the better move", reasonKeys[c.kind])
		}
	}
	for kind := range reasonKinds {
		if !slices.Contains(tested, kind) {
			t.Errorf("%s has no test", reasonKeys[kind])
		}
	}
}

func TestEveryReasonHasWords(t *testing.T) {
	counted := []ReasonKind{Covers, Seals, MissesSpin, Buries, LeavesCovered, MissesClear, WallsOff}
	for _, code := range lang.Codes() {
		for kind := range reasonKinds {
			counts := []int{0}
			if slices.Contains(counted, kind) {
				counts = []int{1, 2, 3}
			}
			for _, count := range counts {
				if text := (Reason{kind, count, game.S}).phrase(lang.Load(code)); strings.ContainsAny(text, ".{") {
					t.Errorf("%s: %s with %d is %q", code, reasonKeys[kind], count, text)
				}
			}
		}
	}
}
