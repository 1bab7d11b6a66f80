#include "recorder/live/listener.h"

#include "model/scoring/limits.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>
#include <fmt/format.h>

namespace cascade {
namespace {

/// A web page can make a browser send lines of its choosing to a local port, but only after an HTTP
/// request line or the binary start of another protocol.
bool couldBeFromAWebPage(const QByteArray& firstLine) {
    static const QRegularExpression foreign(R"(^[^\s{\[]+ \S* HTTP/|^[\x00-\x08\x0E-\x1A])");
    return foreign.match(QString::fromLatin1(firstLine)).hasMatch();
}

} // namespace

struct Listener::Connection {
    Connection(QTcpSocket* accepted, Recording& recording, const std::string& name)
        : socket(accepted), sender(recording, name, [this](std::string_view line) {
              if (line.find_first_not_of(" \t\r\n[],") != std::string_view::npos) {
                  sender.complain("expected a record, which starts with {");
              }
          }) {}

    QTcpSocket* socket;
    Recording::Sender sender;
    /// Held back until the first line is whole; none from then on.
    std::optional<QByteArray> opening = QByteArray();
};

Listener::Listener() = default;

Listener::~Listener() {
    for (const Connection& connection : connections_) {
        QObject::disconnect(connection.socket, nullptr, &server_, nullptr);
    }
}

OrProblem<uint16_t> Listener::listen(uint16_t port) {
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(QHostAddress::LocalHost, port)) {
        return problemWith(fmt::format("port {}", port),
                           "cannot be listened on: " + server_.errorString().toStdString());
    }
    return server_.serverPort();
}

void Listener::feed(Recording& recording, std::function<void(size_t)> onConnections) {
    recording_ = &recording;
    onConnections_ = std::move(onConnections);
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] { accept(); });
    accept();
}

void Listener::stop() {
    // A game that never pauses must not keep us from stopping.
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    server_.waitForNewConnection(0);
    server_.close();
    while (!connections_.empty()) {
        const auto connection = connections_.begin();
        QObject::disconnect(connection->socket, nullptr, &server_, nullptr);
        const bool more = connection->socket->waitForReadyRead(0);
        if (read(connection) && (!more || deadline.hasExpired())) {
            const bool unread = more && connection->socket->waitForReadyRead(0);
            unread ? drop(connection, "it was still sending when the recording stopped", true)
                   : hangUp(connection);
        }
    }
}

void Listener::accept() {
    while (QTcpSocket* socket = server_.nextPendingConnection()) {
        if (connections_.size() == mostConnections) {
            const auto idle =
                std::ranges::find(connections_, 0U, [](const Connection& c) { return c.sender.hands(); });
            drop(idle != connections_.end() ? idle : connections_.begin(),
                 fmt::format("it was the idlest of {} connections, which is the limit", mostConnections),
                 true);
        }
        const auto connection = connections_.emplace(connections_.end(), socket, *recording_,
                                                     fmt::format("connection {}", ++accepted_));
        // Each gets a short turn, so a flood delays no other.
        socket->setReadBufferSize(qint64{256} << 10U);
        QObject::connect(socket, &QTcpSocket::readyRead, &server_, [this, connection] { read(connection); });
        QObject::connect(socket, &QTcpSocket::disconnected, &server_, [this, connection] {
            if (read(connection)) {
                hangUp(connection);
            }
        });
        onConnections_(connections_.size());
    }
}

bool Listener::read(Connections::iterator connection) {
    connections_.splice(connections_.end(), connections_, connection);
    QByteArray bytes = connection->socket->isOpen() ? connection->socket->readAll() : QByteArray();
    if (std::optional<QByteArray>& opening = connection->opening) {
        *opening += bytes;
        if (static_cast<size_t>(opening->size()) > limits::recordBytes && !opening->contains('\n') &&
            !startsLikeJson(opening->left(64).toStdString())) {
            drop(connection, "it does not send JSON Lines", false);
            return false;
        }
        if (!bytes.contains('\n') && static_cast<size_t>(opening->size()) <= limits::recordBytes) {
            return true;
        }
        bytes = std::exchange(opening, std::nullopt).value();
        if (couldBeFromAWebPage(bytes.left(bytes.indexOf('\n')))) {
            drop(connection, "it sent an HTTP request or binary data, not JSON Lines",
                 !bytes.contains(" HTTP/") && bytes.contains("\"cards\""));
            return false;
        }
    }
    connection->sender.feed({bytes.constData(), static_cast<size_t>(bytes.size())});
    return true;
}

void Listener::hangUp(Connections::iterator connection) {
    if (connection->opening) {
        connection->sender.feed(connection->opening->toStdString());
    }
    connection->sender.finish();
    QObject::disconnect(connection->socket, nullptr, &server_, nullptr);
    connection->socket->abort();
    connection->socket->deleteLater();
    connections_.erase(connection);
    onConnections_(connections_.size());
}

void Listener::drop(Connections::iterator connection, const std::string& why, bool losesHands) {
    connection->sender.complain("dropped: " + why,
                                losesHands ? Problem::Severity::Error : Problem::Severity::Warning);
    connection->opening.reset();
    hangUp(connection);
}

} // namespace cascade
