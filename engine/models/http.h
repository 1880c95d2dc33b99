#pragma once

#include <QDeadlineTimer>
#include <QHash>
#include <QUrl>

#include <functional>
#include <map>
#include <optional>
#include <stop_token>

namespace querent::models {

constexpr qsizetype mostReplyBytes = 16 << 20;

struct HttpCall {
    QUrl url;
    /// Names in lower case.
    std::map<QByteArray, QByteArray> headers;
    /// JSON to post. Without it the call is a GET.
    QByteArray body;
    /// Off, because a key must reach only the host that it was set for.
    bool followsRedirects = false;
    /// For a call with a body.
    QByteArray method = "POST";
};

struct HttpHead {
    /// 0 until the server answers.
    int status = 0;
    /// Names in lower case.
    QHash<QByteArray, QByteArray> headers;

    /// How long Retry-After says to wait, whether in seconds or by a date; at most a day.
    std::optional<std::chrono::milliseconds> retryAfter() const;
};

struct HttpOutcome {
    enum class End { Whole, Abandoned, Cancelled, TimedOut, Unreachable, BrokenOff };

    End end = End::Whole;
    HttpHead head;
    /// The system's words for why the server is unreachable.
    QString reason;
    /// Only `fetch` keeps it.
    QByteArray body;
};

/// `path` starts with a slash and is already percent-encoded. The base's own query is kept.
QUrl urlUnder(const QUrl& base, const QString& path, const QString& query = {});

/// Takes the next piece of a body, and says whether to go on.
using BodyReader = std::function<bool(const HttpHead&, const QByteArray&)>;

/// Makes the call and waits for its end, which comes at the deadline or after `longestSilence` at the latest.
HttpOutcome exchange(const HttpCall& call, const BodyReader& read, QDeadlineTimer deadline,
                     const std::stop_token& stop, std::chrono::milliseconds longestSilence = {});

/// The same for a reply that is wanted whole. One of more than `mostReplyBytes` is abandoned.
HttpOutcome fetch(const HttpCall& call, QDeadlineTimer deadline, const std::stop_token& stop);

} // namespace querent::models
