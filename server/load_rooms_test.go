package server

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/classroom"
)

// school is rooms whose students are all watching.
type school struct {
	b      *testing.B
	server *process
	rooms  []schoolRoom
	// scene is a whole step, as the projector would send it.
	scene             api.Step
	delivered, stored latencies
}

type schoolRoom struct {
	teacher  classroom.Ticket
	students []classroom.Ticket
	phones   []*testSocket
}

func openSchool(b *testing.B, rooms, students int) *school {
	b.Helper()
	s := &school{b: b, server: startProcess(b, object{"DataDir": b.TempDir()}), rooms: make([]schoolRoom, rooms)}
	steps, _ := s.server.dial().explain(object{"puzzle": classicPuzzle})
	s.scene = steps[0].Step
	for i := range s.rooms {
		s.rooms[i].teacher = s.server.openRoom()
		projector := s.server.watch(s.rooms[i].teacher)
		go func() { _ = projector.ending() }()
	}
	for i := range students {
		room := &s.rooms[i%rooms]
		student := s.server.join(room.teacher)
		room.students, room.phones = append(room.students, student), append(room.phones, s.server.watch(student))
	}
	return s
}

func (s *school) send(who classroom.Ticket, route string, body object) {
	r, err := s.server.try(s.b.Context(), http.MethodPost, apiPrefix+"/rooms/"+who.Code+route, body, "Authorization", "Bearer "+who.Key)
	if assert.NoError(s.b, err) {
		assert.Less(s.b, r.status, http.StatusMultipleChoices, string(r.body))
	}
}

// move times a teacher's move from before it is sent until each phone has it.
func (s *school) move(room schoolRoom, revision int, action string) {
	mark := fmt.Appendf(nil, `"revision":%d,`, revision)
	began := time.Now()
	var phones sync.WaitGroup
	for _, phone := range room.phones {
		phones.Go(func() {
			for data := []byte(nil); !bytes.Contains(data, mark); {
				var err error
				if data, err = phone.read(); !assert.NoError(s.b, err) {
					return
				}
			}
			s.delivered.add(time.Since(began))
		})
	}
	s.send(room.teacher, "/moves", object{
		"action": action, "view": object{"puzzle": classicPuzzle, "scene": s.scene}, "question": askForACell["question"],
	})
	phones.Wait()
}

// teach goes once through a step, a question with every student's answer, and its reveal, each at a random moment of a second.
func (s *school) teach(room schoolRoom, round int) {
	pause := func() { time.Sleep(rand.N(time.Second)) }
	pause()
	s.move(room, 3*round-2, "follow")
	pause()
	s.move(room, 3*round-1, "ask")
	var answering sync.WaitGroup
	for _, student := range room.students {
		answering.Go(func() {
			pause()
			began := time.Now()
			s.send(student, "/answers", object{"round": round, "cell": fmt.Sprintf("r2c%d", 1+rand.N(9))})
			s.stored.add(time.Since(began))
		})
	}
	answering.Wait()
	s.move(room, 3*round, "reveal")
}

func BenchmarkSchool(b *testing.B) {
	s := openSchool(b, 60, 2000)
	for round := 1; b.Loop(); round++ {
		var lessons sync.WaitGroup
		for _, room := range s.rooms {
			lessons.Go(func() { s.teach(room, round) })
		}
		lessons.Wait()
	}
	s.delivered.report(b, "move")
	s.stored.report(b, "answer")
	s.server.reportMemory(b)
}
