package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/internal/app/history"
	"castellan.example/castellan.git/rulebook"
)

// MaxAnswers bounds the answers to one action.
const MaxAnswers = 2000

// pending is an action in hand. It is saved whenever it stops on a question.
type pending struct {
	Action battle.Action `json:"action"`
	// By says which seat gave each answer.
	By []battle.Side `json:"by,omitempty"`
	// Asked is the question that each was given to, so that a later release never takes it for another.
	Asked []string `json:"asked,omitempty"`
	// RealDice is fixed when the action starts, as the answers are read by it.
	RealDice [battle.MaxSides + 1]bool `json:"realDice"`
	Follows  bool                      `json:"follows,omitempty"`
	// TriedSecret says that it has turned on an enemy's secret. Taking answers back does not unset it.
	TriedSecret bool `json:"triedSecret,omitempty"`
	// Rolled says the same of dice.
	Rolled bool `json:"rolled,omitempty"`
	// Replaced says that the referee is giving it again with other dice, and Replaces is as in an entry.
	Replaced bool             `json:"replaced,omitempty"`
	Replaces int              `json:"replaces,omitempty"`
	Question *battle.Question `json:"question"`
	Steps    []rulebook.Step  `json:"steps,omitempty"`
}

func (g *game) action(seat battle.Side, command battle.Command) pending {
	p := pending{Action: battle.Action{Seat: seat, Command: command}}
	for i, player := range g.state.Players {
		p.RealDice[i+1] = player.RealDice
	}
	return p
}

func (p *pending) typeEveryRoll() {
	for side := range p.RealDice {
		p.RealDice[side] = true
	}
}

// mayAnswer lets a side answer what is put to it or to the whole table, and roll for the computer.
func (s seat) mayAnswer(q *battle.Question) bool {
	open := q.Side == battle.Referee || q.Kind == battle.AskRoll && s.computer(q.Side)
	return s.side == battle.Referee || s.side == q.Side || s.side != battle.Spectator && open
}

func (s seat) carryOut(ctx context.Context, p pending, given Given) error {
	if err := s.attempt(p, given); err != nil {
		return err
	}
	return s.reply(ctx)
}

// attempt tries an action with one more answer each time, until it gives an
// event or comes to a question that has to wait.
func (s seat) attempt(p pending, given Given) error {
	allDice := len(given.Dice) > 0
	for s.b.RealDice = p.RealDice; len(p.By) <= MaxAnswers; {
		outcome, err := s.b.Try(p.Action)
		if err != nil {
			return err
		}
		steps := outcome.Steps
		if outcome.Event != nil {
			steps = outcome.Event.Steps
		}
		if outcome.TriedSecret && !p.TriedSecret && !s.referee || s.guarded() && seeded(steps) > seeded(p.Steps) {
			// Refusing a spare or impossible answer from here on would tell the secret or the dice, and leave no trace.
			given = Given{}
		}
		p.TriedSecret, p.Rolled = p.TriedSecret || outcome.TriedSecret, p.Rolled || rolled(steps)
		switch q := outcome.Question; {
		case q == nil:
			return errors.Join(given.leftOver(), s.conclude(p, outcome.Event))
		case q.Kind == battle.AskRoll && allDice && len(given.Dice) == 0:
			return &chance.Missing{Roll: *q.Roll}
		case q.Kind == battle.AskRoll && allDice:
			given.Dice = p.take(q, given.Dice, s.side)
		case q.Kind != battle.AskRoll && s.computer(q.Side):
			p.take(q, []string{q.Suggested}, q.Side)
		case len(given.Answers) > 0 && s.mayAnswer(q):
			given.Answers = p.take(q, given.Answers, s.side)
		case len(given.Dice) > 0:
			return fmt.Errorf("an answer is needed before the dice: %s", q.Prompt)
		default:
			p.Question, p.Steps = q, outcome.Steps
			s.state.Pending, s.state.Request = &p, nil
			return given.leftOver()
		}
	}
	return fmt.Errorf("the order is past the limit of %d answers", MaxAnswers)
}

// take adds the first of some answers, and gives the rest.
func (p *pending) take(q *battle.Question, answers []string, by battle.Side) []string {
	p.Asked = append(p.Asked, q.Prompt)
	p.Action.Answers, p.By = append(p.Action.Answers, answers[0]), append(p.By, by)
	return answers[1:]
}

// keep withdraws all but the first so many answers.
func (p *pending) keep(n int) {
	p.Action.Answers, p.By, p.Asked = p.Action.Answers[:n], p.By[:n], p.Asked[:n]
}

func (g Given) leftOver() error {
	if rest := slices.Concat(g.Dice, g.Answers); len(rest) > 0 {
		return fmt.Errorf("dice or answers left over: the rules did not ask for %.20q", rest[:min(len(rest), 10)])
	}
	return nil
}

func (g *game) conclude(p pending, e *battle.Event) error {
	if p.Replaced {
		e.Steps = slices.Insert(e.Steps, 0, g.refereesStep("The referee replaces the dice."))
	}
	hands := seat{game: g, side: e.Side}.otherPeople(slices.Clone(p.By))
	// The referee answers for the table, and has no stake in it.
	hands = slices.DeleteFunc(hands, func(side battle.Side) bool { return side == battle.Referee })
	g.moveOn()
	return g.journal.Record(history.Entry{Event: e, Follows: p.Follows, Hands: hands, Replaces: p.Replaces})
}

func (g *game) refereesStep(text string) rulebook.Step {
	rule, _ := g.b.Book.Rule(battle.RuleReferee)
	return rulebook.Step{Rule: rule.ID, Standing: rule.Standing, Text: text}
}
