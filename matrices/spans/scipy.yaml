# Written by `envsmith matrix spans`, from the source of scipy 1.0 1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 1.10 1.11 1.12 1.13 1.14 1.15 1.16 1.17 1.18
'!=1.3.*,!=1.4.*,!=1.5.*,!=1.6.*,!=1.7.*':
  scipy.interpolate: _interpolate
<1.12:
  scipy: ifft rand randn
<1.13:
  scipy.linalg: _flinalg flinalg
<1.15:
  scipy.integrate: quadrature
  scipy.linalg: _interpolative _interpolative_backend
  scipy.misc: PytestTester ascent central_diff_weights derivative face test
  scipy.signal: _spectral
<1.16:
  scipy.interpolate: _bspl
  scipy.optimize: _cobyla _slsqp
<1.17:
  scipy.integrate: _test_odeint_banded
  scipy.io: _test_fortran
<1.18:
  scipy.cluster: _hierarchy _optimal_leaf_ordering _vq
  scipy.fft: _pocketfft
<1.3:
  scipy.interpolate: interpolate_wrapper
  scipy.misc: bytescale comb factorial factorial2 factorialk fromimage imfilter imread imresize imrotate imsave imshow info
    logsumexp pade pilutil source toimage who
  scipy.ndimage: io
<1.4:
  scipy.fftpack: _fftpack k
  scipy.optimize: _hungarian
<1.5:
  scipy.fft: k
  scipy.linalg: linalg_version
  scipy.odr: add_newdocs
<1.6:
  scipy: fft_msg
  scipy.ndimage: _ctest_oldapi
<1.8:
  scipy.interpolate: interpnd_info
  scipy.io.harwell_boeing: _fortran_format_parser hb
  scipy.signal: sigtools
  scipy.sparse: generate_sparsetools
<1.9:
  scipy: _build_utils
  scipy.linalg: _cython_signature_generator _generate_pyx
'>=1.1':
  scipy.linalg: _decomp_ldl
  scipy.ndimage: _ni_docstrings
  scipy.optimize: _constraints _differentiable_functions _hessian_update_strategy _trustregion_constr
  scipy.signal: _peak_finding_utils
  scipy.signal.windows: windows
'>=1.1,<1.15':
  scipy.misc: electrocardiogram
'>=1.10':
  scipy: datasets
  scipy.interpolate: _rgi_cython
'>=1.10,<1.15':
  scipy.misc: dataset_methods
'>=1.11':
  scipy.sparse: _matrix
'>=1.11,<1.18':
  scipy.linalg: _decomp_lu_cython
'>=1.12':
  scipy.fft: _basic_backend _fftlog_backend _realtransforms_backend
  scipy.integrate: _tanhsinh
  scipy.interpolate: _ndbspline
  scipy.io: _fast_matrix_market
  scipy.optimize: _chandrupatla _dcsrch _isotonic _pava_pybind
  scipy.signal: _short_time_fft
  scipy.sparse.linalg: _special_sparse_arrays
'>=1.13':
  scipy.optimize: _bracket
'>=1.13,<1.15':
  scipy.optimize: _differentiate
'>=1.14':
  scipy.fft: prev_fast_len
  scipy.optimize: _cobyqa_py
'>=1.14,<1.18':
  scipy.interpolate: _dfitpack
'>=1.15':
  scipy: differentiate
  scipy.integrate: _cubature _lebedev _rules
  scipy.interpolate: _bary_rational _dierckx _fitpack_repro _interpnd
  scipy.linalg: _decomp_interpolative _linalg_pythran
  scipy.ndimage: _delegators _ndimage_api _rank_filter_1d _support_alternative_backends
  scipy.optimize: _elementwise _highspy elementwise
  scipy.signal: _spline_filters
'>=1.15,<1.16':
  scipy.differentiate: xp_sign xp_take_along_axis
  scipy.optimize: _cython_nnls
'>=1.16':
  scipy: _cyutility
  scipy.differentiate: xp_promote
  scipy.optimize: _slsqplib
  scipy.signal: _delegators _polyutils _signal_api _support_alternative_backends
  scipy.spatial.transform: _rigid_transform
'>=1.16,<1.18':
  scipy.linalg: _matfuncs_schur_sqrtm
'>=1.17':
  scipy.differentiate: xp_capabilities
  scipy.interpolate: _rbfinterp_common _rbfinterp_np _rbfinterp_xp
  scipy.linalg: _batched_linalg
  scipy.sparse.linalg: _funm_multiply_krylov
  scipy.spatial.transform: _rigid_transform_cy _rigid_transform_xp _rotation_cy _rotation_xp
'>=1.18':
  scipy: _external
  scipy.cluster.hierarchy: _hierarchy _hierarchy_impl _optimal_leaf_ordering
  scipy.cluster.vq: _vq _vq_impl
  scipy.fft: _duccfft
  scipy.interpolate: _regrid
  scipy.linalg: _internal_matfuncs
  scipy.signal: _whittaker
'>=1.2':
  scipy.optimize: _dual_annealing _linprog_simplex _linprog_util _root_scalar _shgo _shgo_lib
  scipy.spatial: transform
'>=1.3':
  scipy.optimize: _bglu_dense _linprog_rs cython_optimize
  scipy.sparse: _index
  scipy.spatial.transform: _rotation_spline
'>=1.4':
  scipy.integrate: _quad_vec
  scipy.optimize: _lsap
  scipy.signal: _sosfilt
  scipy.sparse.csgraph: _flow _matching
  scipy.spatial.transform: _rotation_groups
'>=1.4,<1.9':
  scipy.optimize: _lsap_module
'>=1.5':
  scipy: Version parse
  scipy.integrate: _quadrature
  scipy.linalg: _decomp_cossin
  scipy.odr: _add_newdocs
  scipy.spatial: _geometric_slerp
'>=1.6':
  scipy: np_maxversion np_minversion
  scipy.linalg: _matfuncs_sqrtm_triu
  scipy.optimize: _linprog_doc _linprog_highs _qap
'>=1.6,<1.15':
  scipy.optimize: _highs
'>=1.7':
  scipy.fft: _fftlog fht fhtoffset ifht
  scipy.interpolate: _rbfinterp _rbfinterp_pythran
  scipy.spatial: _distance_pybind
'>=1.7,<1.15':
  scipy.version: commit_count
'>=1.8':
  scipy.fftpack: _basic _helper _pseudo_diffs _realtransforms
  scipy.integrate: _odepack_py _quadpack_py _vode dop
  scipy.interpolate: _fitpack2 _fitpack_py _ndgriddata _polyint _rbf
  scipy.io: _harwell_boeing _idl _mmio _netcdf
  scipy.io.arff: _arffread
  scipy.io.matlab: _byteordercodes _mio _mio4 _mio5 _mio5_params _mio5_utils _mio_utils _miobase _streams
  scipy.linalg: _basic _cythonized_array_utils _decomp _decomp_cholesky _decomp_lu _decomp_qr _decomp_schur _decomp_svd _matfuncs
    _misc _special_matrices
  scipy.ndimage: _filters _fourier _interpolation _measurements _morphology
  scipy.odr: _models _odrpack
  scipy.optimize: _cobyla_py _lbfgsb_py _linesearch _minpack_py _moduleTNC _nonlin _optimize _slsqp_py _tnc _zeros_py
  scipy.signal: _czt _filter_design _fir_filter_design _lti_conversion _ltisys _signaltools _sigtools _spectral_py _spline
    _waveforms _wavelets
  scipy.signal.windows: _windows
  scipy.sparse: _base _bsr _compressed _construct _coo _csc _csr _data _dia _dok _extract _lil _spfuncs _sputils
  scipy.sparse.linalg: _dsolve _eigen _interface _isolve _matfuncs _propack _svdp
  scipy.spatial: _ckdtree _kdtree _qhull
  scipy.spatial.transform: _rotation
'>=1.8,<1.11':
  scipy.sparse: _arrays
'>=1.8,<1.13':
  scipy.interpolate: _interpnd_info
  scipy.linalg: _flinalg_py
'>=1.8,<1.15':
  scipy.misc: _common
  scipy.optimize: _minpack2
  scipy.signal: _bsplines
'>=1.8,<1.17':
  scipy.integrate: _lsoda
'>=1.8,<1.9':
  scipy.misc: _doccer
  scipy.sparse: _generate_sparsetools
'>=1.9':
  scipy: submodules
  scipy.interpolate: _rgi
  scipy.optimize: _direct _direct_py _milp
'>=1.9,<1.12':
  scipy.fft: _fftlog_multimethods
'>=1.9,<1.18':
  scipy.linalg: _matfuncs_expm
