package rulebook

import (
	"cmp"
	"fmt"
)

// Counted is a number with its noun, such as "1 brick" or "3 bricks". In a note it costs nothing until it is read.
type Counted[N int | string] struct {
	Number N
	// Several may be left out if it is One with an s.
	One, Several string
}

// Count puts a number, whole or already written, with a noun whose plural adds an s.
func Count[N int | string](number N, noun string) Counted[N] {
	return Counted[N]{Number: number, One: noun}
}

func (c Counted[N]) String() string {
	number := fmt.Sprint(c.Number)
	if number == "1" {
		return number + " " + c.One
	}
	return number + " " + cmp.Or(c.Several, c.One+"s")
}
