#include "checks.hpp"
#include "formats/number/number.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oddgrid;
  using namespace oddgrid::fuzz;
  const std::string_view input = asText(data, size);
  const Result<Big> k = readK(input);
  if (!k) checkError(k.error(), input);
  require(!k || k->sign() >= 0, "K is not negative");
  const Result<Big> coordinate = readCoordinate(input);
  if (!coordinate) {
    checkError(coordinate.error(), input);
    return 0;
  }
  require(!k || *k == *coordinate, "K and a coordinate are spelled alike");
  if (bitLength(*coordinate) > 4096) return 0;

  const Result<Big> again = readCoordinate(coordinate->str());
  require(again && *again == *coordinate, "a number survives its digits");
  return 0;
}
