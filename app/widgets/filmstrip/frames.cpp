#include "app/widgets/filmstrip/frames.h"

#include "app/session/hands/display_text.h"
#include "app/session/playback/playback.h"
#include "app/widgets/filmstrip/decode_frame.h"

#include <algorithm>

namespace cascade::gui {
namespace {

constexpr auto stripJob = "Decoding frames";
constexpr auto beatJob = "Decoding a frame";

QImage shrunkTo(const QImage& picture, int side) {
    const QSize size = picture.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return std::max(picture.width(), picture.height()) <= side
               ? picture
               : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Frames::Frames(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session.cursor(), &Cursor::handChanged, this, &Frames::followHand);
    connect(&session.playback(), &Playback::changed, this, &Frames::followBeat);
}

QImage Frames::picture(int position) const {
    if (const QImage* whole = pictures_.object(position)) {
        return *whole;
    }
    return frames_.contains(position) ? frames_.at(position).thumbnail : QImage();
}

bool Frames::divergesAt(int position) const {
    const Timeline& timeline = session_.cursor().timeline();
    const auto lane = uiLaneOf(timeline);
    return lane &&
           std::ranges::any_of(timeline.lanes[*lane].comparison.divergences, [&](const Divergence& found) {
               return found.position == position && !found.echo;
           });
}

void Frames::followHand() {
    session_.jobs().cancel(stripJob);
    session_.jobs().cancel(beatJob);
    frames_.clear();
    pictures_.clear();
    seen_ = -1;
    aspectKnown_ = false;
    hand_ = session_.cursor().shared();
    const Track* ui = hand_ && !hand_->evaluation.error ? hand_->evaluation.hand.track(TrackId::Ui) : nullptr;
    for (size_t position = 0; ui != nullptr && position < ui->beats.size(); ++position) {
        if (ui->events[position].has(Field::Frame)) {
            frames_[static_cast<int>(position)] = {};
        }
    }
    // No strip has room for more. The rest are decoded as they are stepped to.
    constexpr size_t mostOnStrip = 128;
    const size_t stride = frames_.size() / mostOnStrip + 1;
    std::vector<int> positions;
    for (size_t count = 0; const auto& entry : frames_) {
        if (count++ % stride == 0) {
            positions.push_back(entry.first);
        }
    }
    if (!positions.empty()) {
        decode(stripJob, std::move(positions));
    }
    emit changed();
}

void Frames::followBeat() {
    const int position = frames_.empty() ? -1 : session_.playback().seenPosition();
    if (std::exchange(seen_, position) == position) {
        return;
    }
    if (frames_.contains(position) && frames_[position].refusal.isEmpty() && !pictures_.contains(position)) {
        decode(beatJob, {position});
    }
    emit changed();
}

void Frames::decode(const QString& purpose, std::vector<int> positions) {
    const auto keep = [this](int position, const Frame& frame, const QImage& picture) {
        frames_[position] = frame;
        if (!picture.isNull()) {
            // Looking the current one up keeps it from being the one that makes room.
            std::ignore = pictures_.object(seen_);
            pictures_.insert(position, new QImage(picture), picture.sizeInBytes());
            if (!std::exchange(aspectKnown_, true)) {
                aspect_ = std::clamp(static_cast<double>(picture.width()) / picture.height(), 0.3, 3.0);
            }
        }
        emit changed();
    };
    session_.jobs().run(
        {.title = purpose, .owner = this, .outlivesHands = true, .quiet = true},
        [hand = hand_, positions = std::move(positions), keep](JobControl& job) {
            constexpr int largestShown = 1280;
            constexpr int thumbnailSide = 160;
            const Track& ui = *hand->evaluation.hand.track(TrackId::Ui);
            for (size_t i = 0; i < positions.size() && !job.cancelled(); ++i) {
                const int position = positions[i];
                const OrProblem<QImage> decoded = decodeFrame(ui.beats[static_cast<size_t>(position)].frame);
                const QImage picture = decoded ? shrunkTo(*decoded, largestShown) : QImage();
                const Frame frame{shrunkTo(picture, thumbnailSide),
                                  decoded ? QString() : displayText(decoded.error().cause)};
                job.post([=] { keep(position, frame, picture); });
            }
            return true;
        },
        [](bool) {});
}

} // namespace cascade::gui
