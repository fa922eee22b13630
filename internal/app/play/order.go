package play

import (
	"context"
	"errors"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/internal/app/fault"
	"castellan.example/castellan.git/internal/app/phrase"
)

// Given holds answers that are given before their questions are asked.
type Given struct {
	Dice    []string `json:"dice,omitempty" doc:"every roll of the order, whoever makes it; for the referee"`
	Answers []string `json:"answers,omitempty" doc:"in the order asked; they serve for rolls too, if dice is left out"`
}

// OrderInput gives an order.
type OrderInput struct {
	Move
	Command battle.Command `json:"command"`
	Given
}

// Order gives an order. The computer then plays its sides until a person is to move.
func (s *Session) Order(ctx context.Context, in OrderInput) (Update, error) {
	return s.change(ctx, in.Move, func(at seat) error {
		if err := at.idle(); err != nil {
			return err
		}
		in.Command.Notebook = nil
		action := at.action(at.side, in.Command)
		if len(in.Dice) > 0 {
			if err := at.needsReferee("give every roll of an order"); err != nil {
				return err
			}
			action.typeEveryRoll()
		}
		return at.carryOut(ctx, action, in.Given)
	})
}

// AnswerInput answers the question that an action is waiting on, and perhaps the next ones.
type AnswerInput struct {
	Move
	Answers []string `json:"answers"`
}

// Answer carries on with the action in hand.
func (s *Session) Answer(ctx context.Context, in AnswerInput) (Update, error) {
	return s.change(ctx, in.Move, func(at seat) error {
		p := at.state.Pending
		switch {
		case p == nil:
			return errNothingAsked
		case !at.mayAnswer(p.Question):
			return fault.New(fault.Forbidden, "that is for %s to answer", at.b.SideName(p.Question.Side))
		case len(in.Answers) == 0:
			return errors.New("give an answer")
		}
		return at.carryOut(ctx, *p, Given{Answers: in.Answers})
	})
}

var errNothingAsked = &fault.Fault{Kind: fault.Stale, Message: "no order is waiting for an answer"}

// TakeBack withdraws the last answer to the action in hand, so that it is asked again.
func (s *Session) TakeBack(ctx context.Context, m Move) (Update, error) {
	return s.change(ctx, m, func(at seat) error {
		if at.state.Pending == nil {
			return errNothingAsked
		}
		p := *at.state.Pending
		last := len(p.By) - 1
		for last >= 0 && at.computer(p.By[last]) {
			last--
		}
		switch {
		case last < 0:
			return errors.New("no answer has been given yet")
		case !at.referee && p.By[last] != at.side:
			return fault.New(fault.Forbidden, "only %s or the referee may take that answer back", at.b.SideName(p.By[last]))
		}
		p.keep(last)
		if err := at.attempt(p, Given{}); err != nil {
			return err
		}
		if now := at.state.Pending; at.guarded() && now != nil && seeded(now.Steps) < seeded(p.Steps) {
			return fault.New(fault.Forbidden, "dice have been rolled since that answer; ask to undo the order instead")
		}
		if p.Rolled && at.apart() {
			return at.tell("took back an answer to “%s”", at.waitingTitle())
		}
		return nil
	})
}

// Abandon drops the action in hand. Once it has rolled dice, that takes consent.
func (s *Session) Abandon(ctx context.Context, m Move) (Update, error) {
	return s.change(ctx, m, func(at seat) error { return at.abandon(ctx) })
}

func (s seat) abandon(ctx context.Context) error {
	p := s.state.Pending
	switch {
	case p == nil:
		return errNothingAsked
	case s.referee:
	case len(s.otherPeople(append(slices.Clone(p.By), p.Action.Seat))) > 0:
		return fault.New(fault.Forbidden, "another seat has a hand in that order, so only the referee may drop it")
	case p.TriedSecret && s.contested():
		return fault.New(fault.Forbidden, "that order has tried an enemy's secret; finish it, or ask the referee to drop it")
	}
	if p.Replaces != 0 {
		return s.restore(ctx, p.Replaces)
	}
	return s.ask(ctx, UndoRequest{From: s.journal.Standing + 1, Title: s.waitingTitle()}, nil)
}

// waitingTitle names the order in hand by no more than everyone may know of it.
func (g *game) waitingTitle() string {
	return phrase.Spell(seat{game: g, side: battle.Spectator}.waiting().Command)
}

func (s seat) drop(ctx context.Context) error {
	if p := s.state.Pending; p.Rolled || p.TriedSecret {
		if err := s.tell("undid “%s”, which was half given", s.waitingTitle()); err != nil {
			return err
		}
	}
	s.moveOn()
	return s.reply(ctx)
}

// idle refuses while an action is in hand.
func (s seat) idle() error {
	switch w := s.waiting(); {
	case w == nil:
		return nil
	case w.Question == nil:
		return fault.New(fault.Refused, "an order is waiting for an answer from %s", s.b.SideName(w.Side))
	default:
		return fault.New(fault.Refused, "an order is waiting; answer or abandon it first. %s", w.Question.Prompt)
	}
}
