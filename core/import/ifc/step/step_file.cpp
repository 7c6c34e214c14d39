#include "core/import/ifc/step/step_file.h"

#include <fmt/core.h>

#include <charconv>
#include <numeric>

namespace hullwalk::ifc {
namespace {

bool isSpace(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// Takes statements off a text and writes them back over it, without comments and spaces, and in capitals outside
/// their strings.
class Compactor {
public:
    struct Statement {
        std::string_view text;  // without its semicolon
        bool whole;             // its brackets and quotes pair up
    };

    explicit Compactor(std::string& text) : read_(text.data()), write_(text.data()), end_(text.data() + text.size()) {}

    [[nodiscard]] bool atEnd() const { return read_ == end_; }

    /// It ends at a semicolon or at the bracket that closes its first, so a missing semicolon does no harm.
    Statement next() {
        const char* start = write_;
        const auto ended = [&](bool whole) { return Statement{{start, write_}, whole}; };
        for (std::int64_t depth = 0; read_ != end_;) {
            const char letter = *read_++;
            if (letter == ';')
                return ended(depth == 0);
            if (letter == '\'') {
                if (!copyString())
                    return ended(false);
            } else if (letter == '/' && rest().starts_with('*')) {
                read_ += std::min(rest().find("*/", 1), rest().size() - 2) + 2;
            } else if (!isSpace(letter)) {
                *write_++ = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
                depth += letter == '(' ? 1 : 0;
                if (letter == ')' && --depth <= 0)
                    return ended(depth == 0);
            }
        }
        return ended(false);
    }

private:
    [[nodiscard]] std::string_view rest() const { return {read_, end_}; }

    [[nodiscard]] std::string_view afterSpaces() const { return {std::find_if_not(read_, end_, isSpace), end_}; }

    /// After a semicolon: whether a new line begins as an entity does.
    [[nodiscard]] bool entityFollows() const {
        const std::string_view next = afterSpaces();
        const std::size_t equals = next.substr(0, 24).find_first_not_of("0123456789 ", 1);
        return std::any_of(rest().begin(), next.begin(), [](char c) { return c == '\n' || c == '\r'; }) &&
               next.starts_with('#') && equals < next.size() && next[equals] == '=';
    }

    /// Some exporters do not double their apostrophes, so one ends a string only where a value can end.
    bool copyString() {
        *write_++ = '\'';
        while (read_ != end_) {
            const char letter = *read_++;
            if (letter == '\'' && rest().starts_with('\'')) {
                ++read_;
            } else if (letter == '\'') {
                const std::string_view next = afterSpaces();
                if (next.starts_with(',') || next.starts_with(')') || next.starts_with("/*")) {
                    *write_++ = '\'';
                    return true;
                }
            } else if (letter == ';' && entityFollows()) {
                return false;
            }
            copyCharacter(letter);
        }
        return false;
    }

    void copyCharacter(char letter) {
        if (letter == '\n' || letter == '\r')
            return;
        *write_++ =
            letter == '\'' ? kApostrophe : static_cast<char>(std::max<int>(static_cast<unsigned char>(letter), ' '));
        if (letter != '\\')
            return;
        if (rest().starts_with("S\\'")) {
            write_ = std::copy_n(read_, 2, write_);
            *write_++ = kApostrophe;
            read_ += 3;
        } else if (rest().starts_with('\\')) {
            *write_++ = *read_++;
        }
    }

    char* read_;
    char* write_;  // never after `read_`
    char* end_;
};

}  // namespace

StepFile::StepFile(std::string text, Import& import) : text_(std::move(text)) {
    Compactor compactor(text_);
    if (compactor.next().text != "ISO-10303-21")
        import.refuse("it does not begin as an IFC file does; export it as IFC in the STEP form, not XML");
    const char* schemaStatement = nullptr;
    while (true) {
        if (compactor.atEnd())
            import.refuse("it ends before END-ISO-10303-21, so it is cut off; export or copy it again");
        const auto [statement, whole] = compactor.next();
        if (statement == "END-ISO-10303-21")
            break;
        if (statement.starts_with("FILE_SCHEMA(") && whole) {
            schemaStatement = statement.data();
        } else if ((!whole || !addStatement(statement)) && (statement.starts_with('#') || !entities_.empty())) {
            import.warnings.add(WarningKind::Damaged, "statements that break the format's syntax were left out",
                                statement.substr(0, std::min<std::size_t>(40, statement.find_first_of("=\'"))));
        }
    }
    index(import);  // before any value is read, since a value may refer to an entity
    if (schemaStatement != nullptr) {
        const Value names = Value(this, schemaStatement)[0];
        schema_ = (names.isList() ? names[0] : names).text();
    }
}

bool StepFile::addStatement(std::string_view statement) {
    if (!statement.starts_with('#'))
        return statement.empty() || statement == "ENDSEC" || statement.starts_with("DATA");
    std::uint64_t id = 0;
    const auto [after, problem] = std::from_chars(statement.begin() + 1, statement.end(), id);
    const std::string_view entity(after, statement.end());
    if (problem != std::errc() || !entity.starts_with('=') || !entity.ends_with(')') ||
        entity[1 + nameLength(after + 1)] != '(')
        return false;
    entities_.push_back({id, after + 1});
    return true;
}

void StepFile::index(Import& import) {
    if (entities_.size() >= kNone)
        import.refuse("it has over four billion entities; split the model");
    if (!std::ranges::is_sorted(entities_, {}, &Entity::id))
        std::ranges::stable_sort(entities_, {}, &Entity::id);
    std::size_t kept = 0;
    for (const Entity& next : entities_) {
        if (kept > 0 && entities_[kept - 1].id == next.id) {
            import.warnings.add(WarningKind::Damaged, "entities that are defined twice, of which the last was taken",
                                fmt::format("#{}", next.id));
            --kept;
        }
        entities_[kept++] = next;
    }
    entities_.resize(kept);

    const std::uint64_t highest = entities_.empty() ? 0 : entities_.back().id;
    while (highest >> bucketShift_ > 2 * entities_.size())
        ++bucketShift_;
    buckets_.resize((highest >> bucketShift_) + 2);
    for (std::uint32_t at = 0; at < size(); ++at) {
        ++buckets_[(entities_[at].id >> bucketShift_) + 1];
        byType_[entity(at).type()].push_back(at);
    }
    std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
}

std::uint32_t StepFile::indexOf(std::uint64_t id) const {
    const std::uint64_t bucket = id >> bucketShift_;
    if (bucket >= buckets_.size() - 1)
        return kNone;
    const auto last = entities_.begin() + buckets_[bucket + 1];
    const auto found = std::ranges::lower_bound(entities_.begin() + buckets_[bucket], last, id, {}, &Entity::id);
    return found != last && found->id == id ? static_cast<std::uint32_t>(found - entities_.begin()) : kNone;
}

std::vector<Value> StepFile::all(std::string_view type) const {
    std::vector<Value> values;
    if (const auto found = byType_.find(type); found != byType_.end())
        for (const std::uint32_t at : found->second)
            values.push_back(entity(at));
    return values;
}

Value StepFile::first(std::string_view type) const {
    const auto found = byType_.find(type);
    return found != byType_.end() ? entity(found->second[0]) : Value();
}

std::vector<std::string_view> StepFile::types() const {
    std::vector<std::string_view> names;
    names.reserve(byType_.size());
    for (const auto& [name, indices] : byType_)
        names.push_back(name);
    return names;
}

}  // namespace hullwalk::ifc
