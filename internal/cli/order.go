package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/internal/app/phrase"
	"castellan.example/castellan.git/internal/app/play"
)

const orderHelp = `An order is a verb, the pieces or groups that take it, and whatever else it needs:

  move archers to 20,14               a point is X,Y from the south-west corner
  fire cannon at gate with shell      a target, and an option
  keep fire catapult at 30,32         a standing order, carried on each turn
  damage gate by 12                   an amount
  fire cannon at gate again           at a real table, measured as last time
  end                                 ends the turn; at a real table, the round

Before round 1, where the scenario lets a side choose its forces:

  buy pikemen=2 ram=1                 how many of each it is to have
  deploy pikemen at 20,6              places them, as near as there is room
  muster                              spends what is left, and places everything

These are not orders to a piece:

  orders [PIECE]     the legal orders; for one piece, with their targets
  odds ORDER         its exact odds, without giving it
  suggest            what the computer would do
  auto [turn|battle] the computer gives the next order, or plays on
  go-on              end turns until something happens
  undo               take back the last order
  restore            put back what was undone
  agree, decline     reply to another side's wish to undo
  answer TEXT        answer the question that an order has stopped on: a roll
                     (7, 3+4, or "roll" to leave it to the seed), a length or a choice
  take-back          take back the last answer
  abandon            drop the order that has stopped`

const refereeHelp = `

The referee may also say:

  set gate open=yes  remove ladder    place ram at 12,8
  add soldier for SIDE at 12,8 by 6   handicap for SIDE by 1 because REASON
  arrive riders, to bring on now what is still to come
  ORDER plus 2 because REASON         redo [DICE], to reroll or replace the last dice
  check PIECE [by N] with SKILL       roll 2d6+1 [because REASON]    note TEXT`

// orderFlags go with an order.
type orderFlags struct {
	auto, odds, keep bool
	dice, level      string
	answers          []string
}

func orderCommand() *cobra.Command {
	var f orderFlags
	cmd := &cobra.Command{
		Use:   "order NAME [ORDER...]",
		Short: "Give one order in a saved battle",
		Long:  "Give one order in a saved battle, or with none list the legal ones.\n\n" + orderHelp + refereeHelp,
		Example: `  castellan order friday
  castellan order friday suggest
  castellan order friday --auto
  castellan order friday end`,
		Args: arguments("NAME", "[ORDER...]"),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.auto, "auto", false, "the computer gives the next order")
	flags.StringVar(&f.level, "level", "", "the computer's `level`: easy, normal or hard")
	flags.BoolVar(&f.odds, "odds", false, "show the order's odds instead of giving it")
	flags.BoolVar(&f.keep, "keep", false, "make it a standing order")
	flags.StringVar(&f.dice, "dice", "", "real `rolls`, in the order that the rules ask for them, such as 4,3+5")
	flags.StringArrayVar(&f.answers, "answer", nil, "an `answer` to the order's next question; repeat it for more")
	return onBattle(cmd, func(t *terminal, words []string) error {
		if err := atMostOne(cmd, "auto", "odds", "dice"); err != nil {
			return err
		}
		if _, err := commander.ParseLevel(f.level); err != nil {
			return err
		}
		text := strings.Join(words, " ")
		switch {
		case f.auto && text != "":
			return errors.New("with --auto the computer chooses the order, so give none")
		case f.auto:
			text = "auto"
		case f.odds:
			text = "odds " + text
		case text == "" && (f.answers != nil || f.dice != ""):
			text = "answer"
		}
		return t.obey(text, f)
	})
}

// obey carries out one line, from the command line or the prompt of play.
func (t *terminal) obey(line string, f orderFlags) error {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	rest, word = strings.TrimSpace(rest), strings.ToLower(word)
	ctx, level := t.cmd.Context(), commander.Level(f.level)
	switch word {
	case "answer":
		answers := append(splitDice(f.dice), f.answers...)
		if rest != "" {
			answers = append([]string{rest}, answers...)
		}
		return t.update(t.host.Answer(ctx, play.AnswerInput{Move: t.move(), Answers: answers}))
	case "redo":
		given := play.Given{Dice: append(splitDice(rest), splitDice(f.dice)...), Answers: f.answers}
		return t.update(t.host.Redo(ctx, play.RedoInput{Move: t.move(), Given: given}))
	}
	if aside := t.aside(word, rest, level); aside != nil {
		if f.dice != "" || f.answers != nil || f.keep {
			return errors.New("--dice, --answer and --keep go with an order that is given to a piece or a side")
		}
		return aside()
	}
	order, err := phrase.Parse(line)
	if err != nil {
		return err
	}
	order.Keep = order.Keep || f.keep
	return t.update(t.host.Order(ctx, play.OrderInput{Move: t.move(), Command: order, Given: play.Given{Dice: splitDice(f.dice), Answers: f.answers}}))
}

// aside gives what to do for a line that takes no dice and is no order; or else nil.
func (t *terminal) aside(word, rest string, level commander.Level) func() error {
	ctx := t.cmd.Context()
	switch {
	case word == "" || word == "orders":
		return func() error { return t.orders(rest) }
	case word == "auto":
		in := play.AutoInput{Move: t.move(), Span: play.Span(cmp.Or(rest, string(play.OneOrder))), Level: level}
		return func() error { return t.update(t.host.Auto(ctx, in)) }
	case word == "undo" && rest != "":
		return func() error { return errors.New(`"undo" takes back one order; say it again for the one before`) }
	case word == "odds":
		return func() error { return t.odds(rest) }
	case rest != "":
		return nil
	case word == "suggest":
		return func() error { return t.suggest(level) }
	case word == "go-on":
		return func() error { return t.update(t.host.GoOn(ctx, t.move())) }
	case word == "undo":
		return func() error { return t.update(t.host.Undo(ctx, play.UndoInput{Move: t.move()})) }
	case word == "restore":
		return func() error { return t.update(t.host.Restore(ctx, t.move())) }
	case word == "agree" || word == "decline":
		return func() error {
			return t.update(t.host.Consent(ctx, play.ConsentInput{Move: t.move(), Agree: word == "agree"}))
		}
	case word == "take-back":
		return func() error { return t.update(t.host.TakeBack(ctx, t.move())) }
	case word == "abandon":
		return func() error { return t.update(t.host.Abandon(ctx, t.move())) }
	}
	return nil
}

func splitDice(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ",")
}

// update shows what came of a request, and whose move it then is.
func (t *terminal) update(u play.Update, err error) error {
	if err != nil {
		return err
	}
	return show(t.cmd, u, func(p *printer) {
		for _, e := range u.Undone {
			p.line("Took back %d: %s", e.Number, e.Title)
		}
		p.events(u.Events)
		if r := u.Request; r != nil {
			p.line("The others must agree to that first: %s", r.Title)
		}
		screen := t.aftermath()
		if t.prompting || screen == nil {
			return
		}
		if p.whoseMove(screen); u.Waiting != nil && u.Waiting.Question != nil {
			p.line("%s", faint.of("Reply with the order: answer TEXT"))
		}
	})
}

func (t *terminal) orders(piece string) error {
	screen, err := t.screen(piece == "")
	if err == nil && piece != "" {
		screen.Offers, err = t.host.Offers(t.cmd.Context(), play.OffersInput{At: t.at, Piece: piece})
	}
	if err != nil {
		return err
	}
	return show(t.cmd, screen.Offers, func(p *printer) {
		if piece != "" {
			p.offersInFull(screen.Offers)
			return
		}
		p.whoseMove(screen)
		p.offers(screen)
	})
}

func (t *terminal) odds(text string) error {
	order, err := phrase.Parse(text)
	if err != nil {
		return err
	}
	outlook, err := t.host.Forecast(t.cmd.Context(), play.ForecastInput{At: t.at, Command: order})
	if err != nil {
		return err
	}
	if outlook.Refusal != nil {
		return outlook.Refusal
	}
	return show(t.cmd, outlook, func(p *printer) {
		p.line("%s", strings.Join(outlook.Words, "\n"))
		if outlook.Warning != "" {
			p.line("%s", alarm.of(outlook.Warning))
		}
	})
}

func (t *terminal) suggest(level commander.Level) error {
	suggestion, err := t.host.Suggest(t.cmd.Context(), play.SuggestInput{At: t.at, Level: level})
	if err != nil {
		return err
	}
	return show(t.cmd, suggestion, func(p *printer) { p.line("%s  (%s)", bold.of(suggestion.Words), suggestion.Reason) })
}
