void main() {
  if (alphaCutoff > 0.0 && baseColor().a < alphaCutoff) {
    discard;
  }
}
