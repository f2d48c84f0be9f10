# Written by `envsmith matrix spans`, from the source of networkx 2.4 2.5 2.6 2.7 2.8 3.0 3.1 3.2 3.3 3.4 3.5 3.6 3.7
<2.5:
  networkx: setup_module
<2.6:
  networkx: dasum daxpy ddot m not_implemented_for random_state release reverse_cuthill_mckee_ordering version
<3.0:
  networkx: OrderedDiGraph OrderedGraph OrderedMultiDiGraph OrderedMultiGraph adj_matrix authority_matrix betweenness_centrality_source
    edge_betweenness extrema_bounding find_cores from_numpy_matrix from_scipy_sparse_matrix hits_numpy hits_scipy hub_matrix
    info jit_data jit_graph k_nearest_neighbors make_small_graph numeric_mixing_matrix pagerank_numpy pagerank_scipy project
    read_gpickle read_shp read_yaml simrank_similarity_numpy test to_numpy_matrix to_numpy_recarray to_scipy_sparse_matrix
    write_gpickle write_shp write_yaml
  networkx.classes: ordered
  networkx.readwrite: gpickle nx_shp nx_yaml
  networkx.utils: contextmanagers
<3.2:
  networkx: cliques_containing_node graph_clique_number graph_number_of_cliques
<3.4:
  networkx: join random_tree strongly_connected_components_recursive
<3.7:
  networkx: random_lobster
'>=2.5':
  networkx: all_simple_edge_paths all_triads common_neighbor_centrality interval_graph is_k_regular is_path is_regular is_triad
    junction_tree k_factor max_weight_clique moral_graph multipartite_layout paley_graph path_weight rescale_layout_dict sudoku_graph
    triad_type triads_by_type trophic_differences trophic_incoherence_parameter trophic_levels weisfeiler_lehman_graph_hash
  networkx.algorithms: d_separation graph_hashing regular
  networkx.generators: interval_graph sudoku
'>=2.5,<3.5':
  networkx: all_triplets d_separated random_triad
'>=2.6':
  networkx: dedensify equivalence_classes generate_random_paths min_weight_matching panther_similarity prefix_tree_recursive
    prominent_group snap_aggregation topological_generations
  networkx.algorithms: summarization
  networkx.readwrite: text
'>=2.6,<3.4':
  networkx: forest_str
'>=2.7':
  networkx: ArborescenceIterator EdgePartition SpanningTreeIterator find_negative_cycle from_scipy_sparse_array geometric_edges
    lazy_imports partition_spanning_tree to_scipy_sparse_array weisfeiler_lehman_subgraph_hashes
'>=2.7,<2.8':
  networkx: lazy_import
'>=2.8':
  networkx: bfs_layers chromatic_polynomial is_planar random_spanning_tree tutte_polynomial
  networkx.algorithms: polynomials
'>=2.8,<3.5':
  networkx: total_spanning_tree_weight
'>=3.0':
  networkx: arf_layout corona_product directed_edge_swap is_minimal_d_separator to_latex to_latex_raw vf2pp_all_isomorphisms
    vf2pp_is_isomorphic vf2pp_isomorphism write_latex
  networkx.drawing: nx_latex
'>=3.0,<3.2':
  networkx: backends
  networkx.classes: backends
'>=3.0,<3.5':
  networkx: minimal_d_separator
'>=3.0,<3.6':
  networkx: compute_v_structures
'>=3.1':
  networkx: chordless_cycles generate_network_text laplacian_centrality spectral_bisection write_network_text
'>=3.2':
  networkx: all_pairs_all_shortest_paths bfs_labeled_edges cd_index generic_bfs_edges girth is_tournament join_trees kemeny_constant
    number_of_walks random_labeled_rooted_forest random_labeled_rooted_tree random_labeled_tree random_unlabeled_rooted_forest
    random_unlabeled_rooted_tree random_unlabeled_tree single_source_all_shortest_paths tadpole_graph visibility_graph
  networkx.algorithms: time_dependent walks
  networkx.generators: time_series
  networkx.utils: backends
'>=3.3':
  networkx: bfs_layout config effective_graph_resistance find_minimal_d_separator geometric_soft_configuration_graph gutman_index
    hkn_harary_graph hnm_harary_graph is_d_separator is_regular_expander kneser_graph maybe_regular_expander modular_product
    number_of_spanning_trees random_regular_expander_graph schultz_index tree_broadcast_center tree_broadcast_time
  networkx.algorithms: broadcasting
  networkx.utils: configs
'>=3.4':
  networkx: draw_forceatlas2 forceatlas2_layout harmonic_diameter remove_edge_attributes remove_node_attributes
'>=3.5':
  networkx: apply_matplotlib_colors connected_dominating_set display draw_bipartite is_connected_dominating_set
'>=3.6':
  networkx: all_triangles describe generalized_petersen_graph hyper_wiener_index is_perfect_graph maybe_regular_expander_graph
    panther_vector_similarity random_lobster_graph
  networkx.algorithms: perfect_graph
'>=3.7':
  networkx: centroid floyd_warshall_tree magnetic_laplacian_matrix magnetic_spectrum random_k_lift random_walk shrikhande_graph
    vf2pp_all_monomorphisms vf2pp_all_subgraph_isomorphisms vf2pp_is_monomorphic vf2pp_monomorphism vf2pp_subgraph_is_isomorphic
    vf2pp_subgraph_isomorphism
