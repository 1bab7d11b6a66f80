#pragma once

#include "model/causes/many_hands/casebook.h"

namespace cascade {

/// Gives each signature the account under which the whole run is likeliest, by one score: how well the causes
/// fit, against how much they assume. A fault gains by explaining many reports and by touching few hands, and
/// loses for each healthy hand on which it would have shown. A hand may stay unexplained, at a price, so that
/// a far-fetched fault does not win by default. The causes' `reach` must be known.
void chooseCauses(Casebook& book);

/// A cause's part of that score, as a log-likelihood, if it is given `reports` of them.
double scoreOf(const Cause& cause, double reports);

} // namespace cascade
