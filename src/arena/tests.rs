use crate::{Config, Map, bundled};

#[test]
fn bundled_files_load_without_a_warning() {
    for (name, text) in bundled::MAPS {
        let map = Map::parse(text).unwrap();
        assert!(map.warnings().is_empty(), "{name}: {:?}", map.warnings());
        assert!(!map.maze.extras.title.is_empty(), "{name}");
    }
    for (name, text) in bundled::CONFIGS {
        assert!(Config::parse(text).unwrap().warnings().is_empty(), "{name}");
    }
}
