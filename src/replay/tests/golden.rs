pub(super) const REPLAYS: [(&str, &[u8], u32, u32); 1] = [("x", b"WAKKAxxxxxxx", 0, 0)];
