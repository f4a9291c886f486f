package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/internal/classroom"
	"sudoku-tutor/internal/natstest"
)

// childVariable, holding a Config as JSON, turns the test binary into a server.
const childVariable = "SUDOKU_TUTOR_TEST_SERVER"

// serveAsChild prints its address, and serves until the parent's end of its input closes.
func serveAsChild(settings string) {
	config := Config{Assets: testAssets}
	if err := json.Unmarshal([]byte(settings), &config); err != nil {
		log.Panic(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(listener.Addr())
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		_, _ = io.Copy(io.Discard, os.Stdin)
	}()
	if err := Serve(ctx, listener, config); err != nil {
		log.Panic(err)
	}
}

// process is a server in a process of its own.
type process struct {
	*client
	pid int
	// kill gives the server no chance to tidy up.
	kill func()
}

func startProcess(tb testing.TB, config object) *process {
	tb.Helper()
	self, err := os.Executable()
	require.NoError(tb, err)
	child := exec.Command(self)
	child.Env = append(os.Environ(), childVariable+"="+string(encoded(config)))
	child.Stderr = os.Stderr
	_, err = child.StdinPipe()
	require.NoError(tb, err)
	output, err := child.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, child.Start())
	kill := sync.OnceFunc(func() {
		if assert.NoError(tb, child.Process.Kill()) {
			assert.Error(tb, child.Wait())
		}
	})
	tb.Cleanup(kill)

	addr, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(tb, err)
	return &process{client: newClient(tb, strings.TrimSpace(addr)), pid: child.Process.Pid, kill: kill}
}

// interruptedQuestion is a question whose server was killed while the answers were arriving.
type interruptedQuestion struct {
	teacher      classroom.Ticket
	answer       object
	students     []classroom.Ticket
	acknowledged []classroom.Ticket
}

func killInMidQuestion(t *testing.T, doomed *process, teacher classroom.Ticket) interruptedQuestion {
	t.Helper()
	const classSize, phones = 60, 4
	round := decoded[classroom.Receipt](t, doomed.postAs(teacher, "/moves", askForACell)).Round
	q := interruptedQuestion{teacher: teacher, answer: object{"round": round, "cell": "r2c3"}}
	waiting := make(chan classroom.Ticket, classSize)
	for i := range classSize {
		q.students = append(q.students, doomed.join(teacher))
		waiting <- q.students[i]
	}
	close(waiting)

	var mu sync.Mutex
	var answering sync.WaitGroup
	for range phones {
		answering.Go(func() {
			for student := range waiting {
				r, err := doomed.try(t.Context(), http.MethodPost, apiPrefix+"/rooms/"+student.Code+"/answers", q.answer, "Authorization", "Bearer "+student.Key)
				if err != nil || !assert.Equal(t, http.StatusNoContent, r.status) {
					continue
				}
				mu.Lock()
				if q.acknowledged = append(q.acknowledged, student); len(q.acknowledged) == classSize/3 {
					doomed.kill()
				}
				mu.Unlock()
			}
		})
	}
	answering.Wait()
	require.GreaterOrEqual(t, len(q.acknowledged), classSize/3)
	require.Less(t, len(q.acknowledged), classSize)
	return q
}

func (q interruptedQuestion) finishOn(t *testing.T, survivor *process) {
	t.Helper()
	for _, student := range q.acknowledged {
		require.NotNil(t, survivor.watch(student).next().Answer, "an acknowledged answer was lost")
	}
	for _, student := range q.students {
		require.Equal(t, http.StatusNoContent, survivor.postAs(student, "/answers", q.answer).status)
	}
	survivor.postAs(q.teacher, "/moves", object{"action": "reveal"})
	tally := survivor.watch(q.teacher).next().Results.Tally
	assert.Equal(t, []classroom.Tally{{Choice: classroom.Choice{Cell: "r2c3"}, Count: len(q.students), Right: true}}, tally)
}

func TestNoAcknowledgedAnswerIsLostWhenOneOfTwoServersIsKilled(t *testing.T) {
	t.Parallel()
	shared := object{"NATSURL": natstest.Start(t).ClientURL()}
	doomed, survivor := startProcess(t, shared), startProcess(t, shared)
	teacher := doomed.openRoom()
	projector := survivor.watch(teacher)

	q := killInMidQuestion(t, doomed, teacher)
	projector.await(func(m message) bool { return m.Class.Answered >= len(q.acknowledged) })
	q.finishOn(t, survivor)
}

func TestNoAcknowledgedAnswerIsLostWhenALoneServerIsKilled(t *testing.T) {
	t.Parallel()
	config := object{"DataDir": t.TempDir()}
	doomed := startProcess(t, config)
	q := killInMidQuestion(t, doomed, doomed.openRoom())
	q.finishOn(t, startProcess(t, config))
}
