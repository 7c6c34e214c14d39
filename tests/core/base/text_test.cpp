#include "core/base/text.h"
#include "core/files/unicode.h"
#include "tests/support/checks.h"

namespace hullwalk::test {

TEST_CASE("text from a file becomes one line of UTF-8", "[base]") {
    CHECK(printable("Küche 房子 🏠") == "Küche 房子 🏠");
    CHECK(printable("K\xFC"
                    "che \x80") == "Küche €");
    CHECK(printable("a\nb\x1B[2J\tc") == "a b [2J c");
    CHECK(printable("\xC0\xAF") == "À¯");
    CHECK(printable("\xE6\x88") == "æˆ");
}

TEST_CASE("a number is the whole text or nothing", "[base]") {
    CHECK(parseNumber("+.5e1") == 5);
    CHECK(parseNumber("-3.") == -3);
    for (const char* text : {"", "1,5", "1 ", "0x10", "+-1", "1e999", "e5"})
        CHECK_FALSE(parseNumber(text));
}

TEST_CASE("lines end in LF, CRLF or CR", "[base]") {
    std::string_view text = "a\r\n\nb\rc";
    for (const char* line : {"a", "", "b", "c"})
        CHECK(takeLine(text) == line);
    CHECK(text.empty());
}

}  // namespace hullwalk::test
