import 'unique_name.dart';

/// The run that a recorder is in. Save [name] and [nextHand] with the game, and
/// give them to `CascadeRecorder.beginRun` after a load.
final class CascadeRun {
  CascadeRun._(this.name, this._nextHand);

  /// Each hand's `meta.run`.
  final String name;
  int _nextHand;

  /// The `meta.hand` of the next hand to begin.
  int get nextHand => _nextHand;

  /// A hand was played and not recorded. This leaves a gap, so that the hands
  /// on either side are not taken for neighbours.
  void skipHand() => _nextHand++;
}

/// Gives hands their `meta.run` and `meta.hand`.
final class RunNumbering {
  CascadeRun? run;

  CascadeRun begin(String? name, int nextHand) =>
      run = CascadeRun._(name ?? uniqueName(), nextHand);

  /// Uses up a number for a hand whose own meta is [given].
  Map<String, Object?> take(Map<String, Object?> given) {
    final run = this.run;
    if (run == null) return const {};
    final isOfAnotherRun = given.containsKey('run') && given['run'] != run.name;
    if (isOfAnotherRun) return const {};
    // Counting on from the game's own number keeps us from giving it again.
    if (given['hand'] case final int number) run._nextHand = number;
    return {'run': run.name, 'hand': run._nextHand++};
  }
}
