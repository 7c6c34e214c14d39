#include "app/workspace/commands.h"

#include <cassert>

namespace hullwalk {
namespace {

template <class T>
bool unwrap(const std::any& held, AnyCommand& command, const T* /*type*/);

template <class... Alternatives>
bool unwrapAlternative(const std::any& held, AnyCommand& command, const std::variant<Alternatives...>* /*type*/) {
    return (unwrap(held, command, static_cast<const Alternatives*>(nullptr)) || ...);
}

template <class T>
bool unwrap(const std::any& held, AnyCommand& command, const T* type) {
    if (const T* found = std::any_cast<T>(&held)) {
        command = *found;
        return true;
    }
    if constexpr (requires { std::variant_size<T>::value; })
        return unwrapAlternative(held, command, type);
    return false;
}

}  // namespace

AnyCommand Command::get() const {
    AnyCommand command;
    [[maybe_unused]] const bool found = unwrap(command_, command, &command);
    assert(found && "the constructor takes only these types");
    return command;
}

}  // namespace hullwalk
