package main

import (
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const maxAttempts = 6

// A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied.
var retriedStatuses = []int{429, 502, 503, 504}

// retrying sends again after a failed connection, or a 429, 502, 503 or 504. Any other answer is final.
func retrying[T any](send func() (T, *http.Response, error)) (T, *http.Response, error) {
	for attempt := 1; ; attempt++ {
		answer, response, err := send()
		var lost net.Error
		unanswered := errors.As(err, &lost) || errors.Is(err, io.ErrUnexpectedEOF)
		turnedAway := response != nil && slices.Contains(retriedStatuses, response.StatusCode)
		if attempt == maxAttempts || !(unanswered || turnedAway) {
			return answer, response, err
		}
		wait := 100 * time.Millisecond << attempt
		if turnedAway {
			seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
			wait = max(wait, time.Duration(seconds)*time.Second)
		}
		time.Sleep(wait)
	}
}
