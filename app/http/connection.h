#pragma once

#define CPPHTTPLIB_LISTEN_BACKLOG 1024
#define CPPHTTPLIB_KEEPALIVE_TIMEOUT_CHECK_INTERVAL_USECOND 100'000
#include <httplib.h>

#include <QThreadPool>

#include <stop_token>

/// What cpp-httplib lacks to keep one caller from holding up the others. Only server.cpp includes this.
namespace querent::http {

constexpr std::chrono::seconds patience(10);

/// The library's own pool can leave a new connection waiting behind idle ones.
class ThreadPerConnection final : public httplib::TaskQueue {
public:
    ThreadPerConnection() { m_pool.setMaxThreadCount(1000); }

    bool enqueue(std::function<void()> connection) override
    {
        m_pool.start(std::move(connection));
        return true;
    }
    void shutdown() override { m_pool.waitForDone(); }

private:
    QThreadPool m_pool;
};

/// One request's view of a connection. The request must arrive in time as a whole, however it trickles.
class TimedStream final : public httplib::Stream {
public:
    TimedStream(httplib::Stream& socket, std::stop_token stop) : m_socket(socket), m_stop(std::move(stop)) {}

    bool wasTooSlow() const { return m_tooSlow; }

    ssize_t read(char* data, size_t size) override
    {
        // Waits are short, so that the server's end is noticed.
        m_socket.set_read_timeout(0, 100'000);
        while (!m_socket.is_readable()) {
            m_tooSlow = Clock::now() > m_deadline || m_stop.stop_requested();
            if (m_tooSlow)
                return -1;
            if (m_socket.wait_readable())
                break;
        }
        const ssize_t count = m_socket.read(data, size);
        // Each byte earns time, so an upload of a megabyte a second never runs out of it.
        m_deadline += std::chrono::microseconds(count);
        return count;
    }

    /// The library would call a late request malformed, so its reply to one is dropped.
    ssize_t write(const char* data, size_t size) override
    {
        if (m_tooSlow)
            return -1;
        return m_socket.write(data, size);
    }

    bool is_readable() const override { return m_socket.is_readable(); }
    bool wait_readable() const override { return m_socket.wait_readable(); }
    bool wait_writable() const override { return m_socket.wait_writable(); }
    void get_remote_ip_and_port(std::string&, int&) const override {}
    void get_local_ip_and_port(std::string&, int&) const override {}
    socket_t socket() const override { return m_socket.socket(); }
    time_t duration() const override { return m_socket.duration(); }

private:
    using Clock = std::chrono::steady_clock;

    httplib::Stream& m_socket;
    std::stop_token m_stop;
    Clock::time_point m_deadline = Clock::now() + patience;
    bool m_tooSlow = false;
};

} // namespace querent::http
