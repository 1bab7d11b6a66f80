#pragma once

#include "app/itemmodels/runs/leaning.h"
#include "app/widgets/look/theme.h"

#include <QModelIndex>

namespace cascade::gui {

/// A model whose leanings have the theme's colours.
template <class Model> class Tinted : public Model {
public:
    using Model::Model;

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::ForegroundRole && role != Qt::BackgroundRole) {
            return Model::data(index, role);
        }
        const bool ink = role == Qt::ForegroundRole;
        const auto leaning =
            static_cast<Leaning>(Model::data(index, ink ? cellLeaningRole : rowLeaningRole).toInt());
        if (leaning == Leaning::None) {
            return {};
        }
        const QColor colour = leaning == Leaning::For ? colours().good : colours().bad;
        return ink ? colour : colours().wash(colour);
    }
};

} // namespace cascade::gui
