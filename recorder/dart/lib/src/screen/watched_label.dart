/// The pop-up that was painted during one beat.
final class WatchedLabel {
  /// [_leftOver] is the text in the frame before the beat. [expectsOne] says
  /// that the beat gives an amount.
  WatchedLabel(this._leftOver, {required this.expectsOne});

  final bool expectsOne;

  /// An earlier beat's pop-up, for as long as it stays on screen.
  String? _leftOver;
  String? _own;
  bool _hasChanged = false;

  void painted(String? text) {
    if (text != _leftOver) _leftOver = null;
    if (text == null || _leftOver != null) return;
    _hasChanged |= _own != null && _own != text;
    _own = text;
  }

  /// What to record if the beat had time to settle. A pop-up may be gone by
  /// then. If an earlier one is still there when this beat should have its own,
  /// that is what the player took for this beat's amount.
  String? get whenSettled => _own ?? (expectsOne ? _leftOver : null);

  /// What to record if the beat was shorter than the tween: nothing if the text
  /// changed, since it may still be counting up.
  String? get whenCut => _hasChanged ? null : _own;
}
