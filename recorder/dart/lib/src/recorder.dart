import 'frame_clock.dart';
import 'hand_recording.dart';
import 'model/event.dart';
import 'model/spec.dart';
import 'open_hands.dart';
import 'record_encoding.dart';
import 'run_numbering.dart';
import 'sinks/record_sink.dart';

/// Turns a game's hands into records and gives them to its sinks.
///
/// Nothing here throws or waits: what goes wrong shows in [dropped],
/// [droppedFrames], [refusedEvents] and [lastError]. A value that JSON cannot
/// hold, such as NaN, is written as null and listed in `meta.unencodable`.
final class CascadeRecorder {
  /// Every hand goes to each of the [sinks].
  ///
  /// - [meta]: goes into every hand, as in `{'build': '1.4.2'}`.
  /// - [ruleset]: a Cascade ruleset as decoded JSON, sent ahead of the hands.
  /// - [clockMs]: replaces the stopwatch, for games on a virtual clock.
  CascadeRecorder(
    List<RecordSink> sinks, {
    Map<String, Object?> meta = const {},
    Map<String, Object?>? ruleset,
    int Function()? clockMs,
  }) : _meta = Map.of(meta),
       _hands = OpenHands(List.of(sinks), FrameClock(clockMs)) {
    if (ruleset == null) return;
    _hands.guard(() => _hands.ruleset = encodeRecord({'ruleset': ruleset}));
  }

  final Map<String, Object?> _meta;
  final OpenHands _hands;
  final RunNumbering _numbering = RunNumbering();

  /// The run that hands are being numbered in, if any.
  CascadeRun? get run => _numbering.run;

  /// Hands lost so far, counted once for each sink that missed them: a write
  /// failed, a queue was full, or the JSON without frames was over 1 Mi
  /// characters.
  int get dropped =>
      _hands.sinks.fold(_hands.dropped, (sum, sink) => sum + sink.dropped);

  /// Pictures that were left out of their hands: too large, failed or late.
  int get droppedFrames => _hands.droppedFrames;

  /// Hands that have ended but are not out yet, and that an exit would lose.
  int get queued => _hands.sinks.whereType<Queueing>().fold(
    _hands.awaitingPictures,
    (sum, sink) => sum + sink.queued,
  );

  /// How often events were refused because their track had
  /// [HandRecording.maxEventsPerTrack] already.
  int get refusedEvents => _hands.refusedEvents;

  /// The latest error that was kept from the game.
  Object? get lastError =>
      _hands.lastError ??
      _hands.sinks.map((sink) => sink.lastError).nonNulls.firstOrNull;

  /// From now on each hand gets `meta.run` and the next `meta.hand`, so that
  /// Cascade can check how state moves from one to the next. Record every hand,
  /// also one that does not score, or call [CascadeRun.skipHand].
  ///
  /// The default [name] is unique. To resume a saved run, give the [name] and
  /// [nextHand] that it had when it was saved. A recorder is in one run at a
  /// time, so this ends the run before.
  ///
  /// A hand takes its number when it is begun, so one that is dropped or never
  /// ended leaves a gap. The `meta` given for a hand can overrule this:
  ///
  /// - With another `run`, or `'run': null`, the hand takes no number. Use null
  ///   for a preview or a practice hand.
  /// - With a `hand`, it has that number, and the run counts on from there.
  ///
  /// A `run` or `hand` in the recorder's own `meta` holds only outside a run.
  CascadeRun beginRun({String? name, int nextHand = 1}) =>
      _numbering.begin(name, nextHand);

  /// Hands begun after this belong to no run.
  void endRun() => _numbering.run = null;

  /// Opens the record of a hand that is about to be scored and shown. [spec]
  /// and [meta] are copied now, so the game may go on to change its state. If
  /// 16 hands are open already, the oldest ends as unfinished.
  ///
  /// - [id]: its name in Cascade. Ids may repeat.
  /// - [meta]: anything to filter by, added to the recorder's. Its own `run`
  ///   and `hand` win over those of [beginRun].
  /// - [slowMode]: it starts with beats of 800 ms.
  /// - [speed]: the player's game speed. At 2, beats are half as long. One that
  ///   is not above 0, or is infinite, makes the track untimed.
  /// - [preview]: the text of the score that the screen promised.
  /// - [voiceRecorded]: the game reports every dealer line, so that a missing
  ///   one counts.
  /// - [untimed]: beats have no set length, as with reduced motion.
  /// - [locale]: settles the separators in shown texts, as in `de-DE`.
  HandRecording beginHand(
    CascadeSpec spec, {
    String? id,
    Map<String, Object?> meta = const {},
    bool slowMode = false,
    double? speed,
    String? preview,
    bool voiceRecorded = false,
    bool untimed = false,
    String? locale,
  }) {
    final head = <String, Object?>{'id': ?id};
    final hand = HandRecording(_hands, head, {
      'slowMode': slowMode,
      if (voiceRecorded) 'voiceRecorded': true,
      if (untimed) 'untimed': true,
      'locale': ?locale,
      'preview': ?preview,
    }, speed: speed);
    _hands.open(hand, () {
      // Numbered first, so that a hand lost from here on leaves a gap.
      final allMeta = {..._meta, ..._numbering.take(meta), ...meta};
      // Copied, because the game may change its run state before the hand ends.
      head.addAll(
        copyAsJson({
          if (allMeta.isNotEmpty) 'meta': allMeta,
          'spec': spec.toJson(),
        }),
      );
    });
    return hand;
  }

  /// Records a hand that is not animated, as in a batch runner: its [spec]
  /// and the resolver's [events]. [id] and [meta] are as for [beginHand].
  void recordHand(
    CascadeSpec spec,
    Iterable<CascadeEvent> events, {
    String? id,
    Map<String, Object?> meta = const {},
  }) => beginHand(spec, id: id, meta: meta)
    ..harness(events)
    ..end();

  /// Completes when each sink has written what it holds, or has failed to.
  Future<void> flush() => _hands.awaitSinks((sink) => sink.flush());

  /// Ends open hands as unfinished, then flushes and closes the sinks.
  Future<void> close() => _hands.close();
}
