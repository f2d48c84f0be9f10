# Written by `envsmith matrix spans`, from the source of pandas 0.23 0.24 0.25 1.0 1.1 1.2 1.3 1.4 1.5 2.0 2.1 2.2 2.3 3.0 3.1
<0.24:
  pandas: Expr Term WidePanel computation datetools formats get_store groupby json lib match parser plot_params pnow scatter_matrix
    tools tslib types
  pandas.core: datetools
  pandas.util: decorators
<0.25:
  pandas: TimeGrouper
  pandas.compat: chainmap_impl
  pandas.core: categorical config panel
  pandas.plotting: _compat _converter _style _timeseries _tools
<1.0:
  pandas: read_msgpack to_msgpack
  pandas.io: msgpack packers
  pandas.tseries: converter plotting
  pandas.util: _move
<1.1:
  pandas.io: s3
<1.2:
  pandas: Panel
<1.4:
  pandas.util: _depr_module
<1.5:
  pandas: dependency hard_dependencies missing_dependencies module
<2.0:
  pandas: Float64Index Int64Index SparseArray SparseDataFrame SparseSeries UInt64Index datetime np
  pandas.compat: chainmap
  pandas.core: index
  pandas.io: date_converters
<3.0:
  pandas: read_gbq value_counts
  pandas.io: gbq
<3.1:
  pandas: _version get_versions v
'>=0.24':
  pandas: CategoricalDtype DatetimeTZDtype Int16Dtype Int32Dtype Int64Dtype Int8Dtype IntervalDtype PeriodDtype SparseDtype
    UInt16Dtype UInt32Dtype UInt64Dtype UInt8Dtype array arrays
  pandas.util: _exceptions
'>=0.24,<1.1':
  pandas.io: gcs
'>=0.25':
  pandas: NamedAgg _config _typing read_spss
  pandas.compat: _optional
  pandas.core: indexers
  pandas.io: spss
  pandas.plotting: _matplotlib
'>=1.0':
  pandas: BooleanDtype NA StringDtype _testing json_normalize read_orc
  pandas.api: indexers
  pandas.core: construction
  pandas.io: orc
'>=1.1':
  pandas.core: array_algos
'>=1.1,<1.4':
  pandas.core: aggregation
'>=1.1,<3.1':
  pandas.core: shared_docs
'>=1.2':
  pandas: Flags Float32Dtype Float64Dtype
  pandas.core: arraylike flags
'>=1.3':
  pandas: read_xml
  pandas.compat: pyarrow
  pandas.core: roperator
  pandas.io: xml
  pandas.util: version
'>=1.3,<2.0':
  pandas.core: describe
'>=1.4':
  pandas.core: _numba sample
'>=1.5':
  pandas: ArrowDtype from_dummies
  pandas.api: interchange
  pandas.core: interchange
'>=2.0':
  pandas.compat: _constants
  pandas.core: methods
  pandas.io: _util
'>=2.0,<2.1':
  pandas.util: _str_methods
'>=2.0,<3.0':
  pandas.compat: compressors
'>=2.1':
  pandas: _version_meson
  pandas.api: typing
'>=3.0':
  pandas: col read_iceberg
  pandas.api: executors internals
  pandas.core: col
  pandas.errors: cow
  pandas.io: iceberg
'>=3.1':
  pandas: NamedFunc
  pandas.compat: _cpu
