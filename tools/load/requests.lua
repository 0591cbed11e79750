-- Arguments: a file of JSON bodies to post in turn, and optionally the moves that are legal.
-- Ends by printing one JSON object with what it counted.

local prepared, legal, sent, threads = {}, nil, 0, {}
good, busy, wrong = 0, 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for body in io.lines(args[1]) do
    table.insert(prepared, wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body))
  end
  prepared[1] = prepared[1] or wrk.format("GET")
  legal = args[2]
end

function request()
  sent = sent + 1
  return prepared[sent % #prepared + 1]
end

local function has_legal_move(body)
  local move = body:match('^{"move":"(.-)"')
  return move and legal:find(" " .. move .. " ", 1, true)
end

function response(status, headers, body)
  if status == 200 and (not legal or has_legal_move(body)) then
    good = good + 1
  elseif status == 503 and headers["Retry-After"] then
    busy = busy + 1
  else
    wrong = wrong + 1
  end
end

function done(summary, latency)
  local thread, errors = threads[1], summary.errors
  print(string.format(
    '{"seconds": %f, "good": %d, "busy": %d, "wrong": %d, "lost": %d, "p99_ms": %f}',
    summary.duration / 1e6, thread:get("good"), thread:get("busy"), thread:get("wrong"),
    errors.connect + errors.read + errors.write + errors.timeout, latency:percentile(99) / 1e3))
end
