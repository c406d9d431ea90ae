// Generated from viewer/ by `npm run build`. Do not edit.
/*! d3-array

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! d3-format

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! fflate

MIT License

Copyright (c) 2026 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! three

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
"use strict";var veridim=(()=>{var Fc=Object.defineProperty;var Wg=Object.getOwnPropertyDescriptor;var Xg=Object.getOwnPropertyNames;var qg=Object.prototype.hasOwnProperty;var $g=(i,t)=>{for(var e in t)Fc(i,e,{get:t[e],enumerable:!0})},Yg=(i,t,e,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Xg(t))!qg.call(i,r)&&r!==e&&Fc(i,r,{get:()=>t[r],enumerable:!(n=Wg(t,r))||n.enumerable});return i};var Zg=i=>Yg(Fc({},"__esModule",{value:!0}),i);var I1={};$g(I1,{render:()=>Og,start:()=>P1});var To=`.veridim{--ink: #1f2430;--soft: #5b6270;--line: #e1e3e8;--wash: #f6f7f9;--accent: #0b63a5;--tint: #e7f0f8;color:var(--ink);background:#fff;color-scheme:light;font:15px/1.5 Inter,system-ui,-apple-system,Segoe UI,Roboto,sans-serif;overflow-wrap:break-word}*{box-sizing:border-box}[hidden][hidden]{display:none}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}button,select,input,textarea{max-width:100%;padding:4px 10px;border:1px solid #c9cdd5;border-radius:6px;background:#fff;color:inherit;font:inherit}textarea{overflow:hidden;resize:none}button{cursor:pointer}button:hover{background:var(--wash)}button:disabled{opacity:.45;cursor:default}button[aria-pressed=true]{border-color:var(--accent);background:var(--tint);color:var(--accent)}.controls,.legend{display:flex;flex-wrap:wrap;align-items:center;gap:8px 16px;font-size:13px}.control,.entry,.ramp{display:inline-flex;align-items:center;gap:6px;max-width:100%}.control>span{flex:none;color:var(--soft)}.control>select{min-width:0;max-width:260px}.legend{gap:2px 14px}.legend select{padding-block:0}.legend em{color:var(--soft);font-style:normal}.entry{padding:1px 0;border:0;background:none;text-align:left}.swatch{display:inline-block;flex:none;width:10px;height:10px;border-radius:50%}.ramp{white-space:nowrap}.ramp .bar{width:160px;min-width:40px;height:10px;border-radius:2px}
`;function A(i,t={},...e){return Mt(yd(document.createElement(i),t),e)}function _t(i,t={},...e){return Mt(yd(document.createElementNS("http://www.w3.org/2000/svg",i),t),e)}function yd(i,t){for(let[e,n]of Object.entries(t))n===!1||n===null||n===void 0||i.setAttribute(e,n===!0?"":String(n));return i}function _d(i){return Array.isArray(i)?i.flatMap(_d):i?[i]:[]}function Mt(i,...t){let e=()=>i.isConnected&&i.matches(":focus-within"),n=e();return i.replaceChildren(..._d(t)),n&&!e()&&i instanceof HTMLElement&&(i.tabIndex=-1,i.focus({preventScroll:!0})),i}function Bc(i){return i.split(/(?<=[:_/=])(?=\S)/)}function sn(i){return Bc(i).map((t,e)=>[e>0&&A("wbr"),t])}function Bt(i,t,e={}){let n=A("button",{type:"button",...e},i);return n.addEventListener("click",t),n}function vi(i,t,e,n={}){let s=Bt(i,()=>{s.ariaPressed=String(s.ariaPressed!=="true"),e(s.ariaPressed==="true")},{"aria-pressed":String(t),...n});return s}function He(i,t,e){let n=A("select",{"aria-label":i},t.map((r,s)=>A("option",{value:s},r)));return n.addEventListener("change",()=>e(Number(n.value))),{select:n,element:A("label",{class:"control"},A("span",{},i),n)}}function Gi(i){let t=i.cloneNode(!0),e=i.querySelectorAll("canvas");for(let[n,r]of t.querySelectorAll("canvas").entries())r.getContext("2d")?.drawImage(e[n],0,0);return t}function yi(i,{clientX:t,clientY:e}){let{left:n,top:r}=i.getBoundingClientRect();return[t-n,e-r]}function Ao(i,t){let e=URL.createObjectURL(i);A("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}function vn(i,t){let e=i.getRootNode();(e instanceof ShadowRoot?e:document.head).append(A("style",{},t))}function bd(i){let t=i.getRootNode().querySelectorAll("style");return Array.from(t,({textContent:e})=>e).join("")}var Ge=Uint8Array,on=Uint16Array,qc=Int32Array,Co=new Ge([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),Ro=new Ge([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),Hc=new Ge([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),Ed=function(i,t){for(var e=new on(31),n=0;n<31;++n)e[n]=t+=1<<i[n-1];for(var r=new qc(e[30]),n=1;n<30;++n)for(var s=e[n];s<e[n+1];++s)r[s]=s-e[n]<<5|n;return{b:e,r}},Td=Ed(Co,2),Ad=Td.b,Gc=Td.r;Ad[28]=258,Gc[258]=28;var Cd=Ed(Ro,0),jg=Cd.b,Md=Cd.r,Wc=new on(32768);for(te=0;te<32768;++te)ii=(te&43690)>>1|(te&21845)<<1,ii=(ii&52428)>>2|(ii&13107)<<2,ii=(ii&61680)>>4|(ii&3855)<<4,Wc[te]=((ii&65280)>>8|(ii&255)<<8)>>1;var ii,te,kn=(function(i,t,e){for(var n=i.length,r=0,s=new on(t);r<n;++r)i[r]&&++s[i[r]-1];var o=new on(t);for(r=1;r<t;++r)o[r]=o[r-1]+s[r-1]<<1;var a;if(e){a=new on(1<<t);var l=15-t;for(r=0;r<n;++r)if(i[r])for(var c=r<<4|i[r],h=t-i[r],u=o[i[r]-1]++<<h,d=u|(1<<h)-1;u<=d;++u)a[Wc[u]>>l]=c}else for(a=new on(n),r=0;r<n;++r)i[r]&&(a[r]=Wc[o[i[r]-1]++]>>15-i[r]);return a}),_i=new Ge(288);for(te=0;te<144;++te)_i[te]=8;var te;for(te=144;te<256;++te)_i[te]=9;var te;for(te=256;te<280;++te)_i[te]=7;var te;for(te=280;te<288;++te)_i[te]=8;var te,Ss=new Ge(32);for(te=0;te<32;++te)Ss[te]=5;var te,Jg=kn(_i,9,0),Qg=kn(_i,9,1),t0=kn(Ss,5,0),e0=kn(Ss,5,1),kc=function(i){for(var t=i[0],e=1;e<i.length;++e)i[e]>t&&(t=i[e]);return t},Tn=function(i,t,e){var n=t/8|0;return(i[n]|i[n+1]<<8)>>(t&7)&e},zc=function(i,t){var e=t/8|0;return(i[e]|i[e+1]<<8|i[e+2]<<16)>>(t&7)},$c=function(i){return(i+7)/8|0},Rd=function(i,t,e){return(t==null||t<0)&&(t=0),(e==null||e>i.length)&&(e=i.length),new Ge(i.subarray(t,e))};var n0=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],An=function(i,t,e){var n=new Error(t||n0[i]);if(n.code=i,Error.captureStackTrace&&Error.captureStackTrace(n,An),!e)throw n;return n},Pd=function(i,t,e,n){var r=i.length,s=n?n.length:0,o=r*8,a=!e,l=t.i,c=a||l!=2,h=t.f||0,u=t.p||0,d=t.b||0,f=t.l,g=t.d,v=t.m,m=t.n;if(!r||h&&!f)return a?new Ge(0):e.subarray(0,t.b||0);a&&(e=new Ge(r*3));var p=function(Rt){var Kt=e.length;if(Rt>Kt){var ie=new Ge(Math.max(Kt*2,Rt));ie.set(e),e=ie}};do{if(!f){h=Tn(i,u,1);var y=Tn(i,u+1,3);if(u+=3,y)if(y==1)f=Qg,g=e0,v=9,m=5;else if(y==2){var _=Tn(i,u,31)+257,x=Tn(i,u+10,15)+4,M=_+Tn(i,u+5,31)+1;u+=14;for(var P=new Ge(M),C=new Ge(19),U=0;U<x;++U)C[Hc[U]]=Tn(i,u+U*3,7);u+=x*3;for(var L=kc(C),N=(1<<L)-1,F=kn(C,L,1),U=0;U<M;){var z=F[Tn(i,u,N)];u+=z&15;var E=z>>4;if(E<16)P[U++]=E;else{var G=0,k=0;for(E==16?(k=3+Tn(i,u,3),u+=2,G=P[U-1]):E==17?(k=3+Tn(i,u,7),u+=3):E==18&&(k=11+Tn(i,u,127),u+=7);k--;)P[U++]=G}}var Y=P.subarray(0,_),W=P.subarray(_);v=kc(Y),m=kc(W),f=kn(Y,v,1),g=kn(W,m,1)}else An(1);else{var E=$c(u)+4,w=i[E-4]|i[E-3]<<8,T=E+w;if(T>r){l&&An(0);break}c&&p(d+w),e.set(i.subarray(E,Math.min(T,E+e.length-d)),d),t.b=d+=w,t.p=u=T*8,t.f=h;continue}if(u>o){l&&An(0);break}}c&&p(d+131072);for(var K=(1<<v)-1,st=(1<<m)-1,pt=u;;pt=u){var G=f[zc(i,u)&K],It=G>>4;if(u+=G&15,u>o){l&&An(0);break}if(G||An(2),It<256)e[d++]=It;else if(It==256){pt=u,f=null;break}else{var $=It-254;if(It>264){var U=It-257,it=Co[U];$=Tn(i,u,(1<<it)-1)+Ad[U],u+=it}var vt=g[zc(i,u)&st],Ct=vt>>4;vt||An(3),u+=vt&15;var W=jg[Ct];if(Ct>3){var it=Ro[Ct];W+=zc(i,u)&(1<<it)-1,u+=it}if(u>o){l&&An(0);break}c&&p(d+131072);var lt=d+$;if(d<W){var Ot=s-W,de=Math.min(W,lt);for(Ot+d<0&&An(3);d<de;++d)e[d]=n[Ot+d]}for(;d<lt;++d)e[d]=e[d-W]}}t.l=f,t.p=pt,t.b=d,t.f=h,f&&(h=1,t.m=v,t.d=g,t.n=m)}while(!h&&(c||d<e.length));return d!=e.length&&a?Rd(e,0,d):e.subarray(0,d)},ri=function(i,t,e){e<<=t&7;var n=t/8|0;i[n]|=e,i[n+1]|=e>>8},bs=function(i,t,e){e<<=t&7;var n=t/8|0;i[n]|=e,i[n+1]|=e>>8,i[n+2]|=e>>16},Vc=function(i,t){for(var e=[],n=0;n<i.length;++n)i[n]&&e.push({s:n,f:i[n]});var r=e.length,s=e.slice();if(r<=1){var o=r&&e[0].s,a=new Ge(o+1);return a[o]=1,{t:a,l:1}}e.sort(function(_,x){return _.f-x.f}),e.push({s:-1,f:25001});var l=e[0],c=e[1],h=0,u=1,d=2;for(e[0]={s:-1,f:l.f+c.f,l,r:c};u!=r-1;)l=e[e[h].f<e[d].f?h++:d++],c=e[h!=u&&e[h].f<e[d].f?h++:d++],e[u++]={s:-1,f:l.f+c.f,l,r:c};for(var f=s[0].s,n=1;n<r;++n)s[n].s>f&&(f=s[n].s);var g=new on(f+1),v=Xc(e[u-1],g,0);if(v>t){var n=0,m=0,p=v-t,y=1<<p;for(s.sort(function(x,M){return g[M.s]-g[x.s]||x.f-M.f});n<r;++n){var E=s[n].s;if(g[E]>t)m+=y-(1<<v-g[E]),g[E]=t;else break}for(m>>=p;m>0;){var w=s[n].s;g[w]<t?m-=1<<t-g[w]++-1:++n}for(;n>=0&&m;--n){var T=s[n].s;g[T]==t&&(--g[T],++m)}v=t}return{t:new Ge(g),l:v}},Xc=function(i,t,e){return i.s==-1?Math.max(Xc(i.l,t,e+1),Xc(i.r,t,e+1)):t[i.s]=e},Sd=function(i){for(var t=i.length;t&&!i[--t];);for(var e=new on(++t),n=0,r=i[0],s=1,o=function(l){e[n++]=l},a=1;a<=t;++a)if(i[a]==r&&a!=t)++s;else{if(!r&&s>2){for(;s>138;s-=138)o(32754);s>2&&(o(s>10?s-11<<5|28690:s-3<<5|12305),s=0)}else if(s>3){for(o(r),--s;s>6;s-=6)o(8304);s>2&&(o(s-3<<5|8208),s=0)}for(;s--;)o(r);s=1,r=i[a]}return{c:e.subarray(0,n),n:t}},Ms=function(i,t){for(var e=0,n=0;n<t.length;++n)e+=i[n]*t[n];return e},Id=function(i,t,e){var n=e.length,r=$c(t+2);i[r]=n,i[r+1]=n>>8,i[r+2]=i[r]^255,i[r+3]=i[r+1]^255;for(var s=0;s<n;++s)i[r+s+4]=e[s];return(r+4+n)*8},wd=function(i,t,e,n,r,s,o,a,l,c,h){ri(t,h++,e),++r[256];for(var u=Vc(r,15),d=u.t,f=u.l,g=Vc(s,15),v=g.t,m=g.l,p=Sd(d),y=p.c,E=p.n,w=Sd(v),T=w.c,_=w.n,x=new on(19),M=0;M<y.length;++M)++x[y[M]&31];for(var M=0;M<T.length;++M)++x[T[M]&31];for(var P=Vc(x,7),C=P.t,U=P.l,L=19;L>4&&!C[Hc[L-1]];--L);var N=c+5<<3,F=Ms(r,_i)+Ms(s,Ss)+o,z=Ms(r,d)+Ms(s,v)+o+14+3*L+Ms(x,C)+2*x[16]+3*x[17]+7*x[18];if(l>=0&&N<=F&&N<=z)return Id(t,h,i.subarray(l,l+c));var G,k,Y,W;if(ri(t,h,1+(z<F)),h+=2,z<F){G=kn(d,f,0),k=d,Y=kn(v,m,0),W=v;var K=kn(C,U,0);ri(t,h,E-257),ri(t,h+5,_-1),ri(t,h+10,L-4),h+=14;for(var M=0;M<L;++M)ri(t,h+3*M,C[Hc[M]]);h+=3*L;for(var st=[y,T],pt=0;pt<2;++pt)for(var It=st[pt],M=0;M<It.length;++M){var $=It[M]&31;ri(t,h,K[$]),h+=C[$],$>15&&(ri(t,h,It[M]>>5&127),h+=It[M]>>12)}}else G=Jg,k=_i,Y=t0,W=Ss;for(var M=0;M<a;++M){var it=n[M];if(it>255){var $=it>>18&31;bs(t,h,G[$+257]),h+=k[$+257],$>7&&(ri(t,h,it>>23&31),h+=Co[$]);var vt=it&31;bs(t,h,Y[vt]),h+=W[vt],vt>3&&(bs(t,h,it>>5&8191),h+=Ro[vt])}else bs(t,h,G[it]),h+=k[it]}return bs(t,h,G[256]),h+k[256]},i0=new qc([65540,131080,131088,131104,262176,1048704,1048832,2114560,2117632]),r0=new Ge(0),s0=function(i,t,e,n,r,s){var o=s.z==null?i.length:s.z,a=new Ge(n+o+5*(1+Math.ceil(o/7e3))+r),l=a.subarray(n,a.length-r),c=s.l,h=(s.r||0)&7,u=s.w||0;if(t){h&&(l[0]=s.r>>3);for(var d=i0[t-1],f=d>>13,g=d&8191,v=(1<<e)-1,m=s.p||new on(32768),p=s.h||new on(v+1),y=Math.ceil(e/3),E=2*y,w=function(Se){return(i[Se]^i[Se+1]<<y^i[Se+2]<<E)&v},T=new qc(25e3),_=new on(288),x=new on(32),M=0,P=0,C=s.i||0,U=0,L=u;C+2<o;++C){var N=w(C),F=C&32767,z=p[N];if(m[F]=z,p[N]=F,u<=C){var G=o-C;if((M>7e3||U>24576)&&(G>423||!c)){h=wd(i,l,0,T,_,x,P,U,L,C-L,h),U=M=P=0,L=C;for(var k=0;k<286;++k)_[k]=0;for(var k=0;k<30;++k)x[k]=0}var Y=2,W=0,K=g,st=F-z&32767;if(G>2&&N==w(C-st))for(var pt=Math.min(f,G)-1,It=Math.min(32767,C),$=Math.min(258,G);st<=It&&--K&&F!=z;){if(i[C+Y]==i[C+Y-st]){for(var it=0;it<$&&i[C+it]==i[C+it-st];++it);if(it>Y){if(Y=it,W=st,it>pt)break;for(var vt=Math.min(st,it-2),Ct=0,k=0;k<vt;++k){var lt=C-st+k&32767,Ot=m[lt],de=lt-Ot&32767;de>Ct&&(Ct=de,z=lt)}}}F=z,z=m[F],st+=F-z&32767}if(W){T[U++]=268435456|Gc[Y]<<18|Md[W];var Rt=Gc[Y]&31,Kt=Md[W]&31;P+=Co[Rt]+Ro[Kt],++_[257+Rt],++x[Kt],u=C+Y,++M}else T[U++]=i[C],++_[i[C]]}}for(C=Math.max(C,u);C<o;++C)T[U++]=i[C],++_[i[C]];h=wd(i,l,c,T,_,x,P,U,L,C-L,h),c||(s.r=h&7|l[h/8|0]<<3,h-=7,s.h=p,s.p=m,s.i=C)}else{for(var ie=Math.max(o,u+c),C=u;C<ie;C+=65535){var Ht=C+65535;Ht>=o&&(l[h/8|0]=c,Ht=o),h=Id(l,h+1,i.subarray(C,Ht))}s.i=o}return Rd(a,0,n+$c(h)+r)};var o0=function(i,t,e,n,r){if(!r&&(r={l:1},t.dictionary)){var s=t.dictionary.subarray(-32768),o=new Ge(s.length+i.length);o.set(s),o.set(i,s.length),i=o,r.w=s.length}return s0(i,t.level==null?6:t.level,t.mem==null?r.l?Math.ceil(Math.max(8,Math.min(13,Math.log(i.length)))*1.5):20:12+t.mem,e,n,r)};var a0=function(i,t){return((i[0]&15)!=8||i[0]>>4>7||(i[0]<<8|i[1])%31)&&An(6,"invalid zlib data"),(i[1]>>5&1)==+!t&&An(6,"invalid zlib data: "+(i[1]&32?"need":"unexpected")+" dictionary"),(i[1]>>3&4)+2};function Ld(i,t){return o0(i,t||{},0,0)}function Nd(i,t){return Pd(i,{i:2},t&&t.out,t&&t.dictionary)}function Dd(i,t){return Pd(i.subarray(a0(i,t&&t.dictionary),-4),{i:2},t&&t.out,t&&t.dictionary)}var l0=typeof TextDecoder<"u"&&new TextDecoder,c0=0;try{l0.decode(r0,{stream:!0}),c0=1}catch{}var h0={uint8:Uint8Array,int32:Int32Array,float32:Float32Array,float64:Float64Array},Yc=new WeakMap;function be(i){if(!Yc.has(i)){let t=h0[i.type],e=new Uint8Array(i.length*t.BYTES_PER_ELEMENT),n=Dd(ws(i.data),{out:new Uint8Array(e.length)});u0(n,e,t.BYTES_PER_ELEMENT),Yc.set(i,new t(e.buffer))}return Yc.get(i)}var Ud=new WeakMap;function Od(i){if(!("step"in i))return be(i);let{step:t,start:e}=i,n=Ud.get(i)??Float64Array.from(be(i),r=>r?(r+e)*t:Number.NaN);return Ud.set(i,n),n}function u0(i,t,e){let n=0;for(let r=0;r<e;r++)for(let s=r;s<t.length;s+=e)t[s]=i[n++]}function Fd(i){return btoa(Array.from(i,t=>String.fromCharCode(t)).join(""))}function ws(i){let t=atob(i),e=new Uint8Array(t.length);for(let n=0;n<e.length;n++)e[n]=t.charCodeAt(n);return e}var Po=class i{constructor(t,e,n){this.image=t;this.cell=e;this.columns=n}image;cell;columns;static async load({jpeg:t,cell:e,columns:n}){let r=await createImageBitmap(new Blob([ws(t)],{type:"image/jpeg"}));return new i(r,e,n)}get rows(){return this.image.height/this.cell}draw(t,e,n,r,s){let{cell:o,columns:a}=this,[l,c]=[e%a*o,Math.floor(e/a)*o];t.drawImage(this.image,l,c,o,o,n,r,s,s)}picture(t){let e=Object.assign(document.createElement("canvas"),{width:this.cell,height:this.cell}),n=e.getContext("2d");return n&&this.draw(n,t,0,0,this.cell),e}};function d0(i){return Math.abs(i=Math.round(i))>=1e21?i.toLocaleString("en").replace(/,/g,""):i.toString(10)}function Lo(i,t){if(!isFinite(i)||i===0)return null;var e=(i=t?i.toExponential(t-1):i.toExponential()).indexOf("e"),n=i.slice(0,e);return[n.length>1?n[0]+n.slice(2):n,+i.slice(e+1)]}function f0(i){return i=Lo(Math.abs(i)),i?i[1]:NaN}function p0(i,t){return function(e,n){for(var r=e.length,s=[],o=0,a=i[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),s.push(e.substring(r-=a,r+a)),!((l+=a+1)>n));)a=i[o=(o+1)%i.length];return s.reverse().join(t)}}function m0(i){return function(t){return t.replace(/[0-9]/g,function(e){return i[+e]})}}var g0=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Zc(i){if(!(t=g0.exec(i)))throw new Error("invalid format: "+i);var t;return new Kc({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}Zc.prototype=Kc.prototype;function Kc(i){this.fill=i.fill===void 0?" ":i.fill+"",this.align=i.align===void 0?">":i.align+"",this.sign=i.sign===void 0?"-":i.sign+"",this.symbol=i.symbol===void 0?"":i.symbol+"",this.zero=!!i.zero,this.width=i.width===void 0?void 0:+i.width,this.comma=!!i.comma,this.precision=i.precision===void 0?void 0:+i.precision,this.trim=!!i.trim,this.type=i.type===void 0?"":i.type+""}Kc.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function x0(i){t:for(var t=i.length,e=1,n=-1,r;e<t;++e)switch(i[e]){case".":n=r=e;break;case"0":n===0&&(n=e),r=e;break;default:if(!+i[e])break t;n>0&&(n=0);break}return n>0?i.slice(0,n)+i.slice(r+1):i}var No;function v0(i,t){var e=Lo(i,t);if(!e)return No=void 0,i.toPrecision(t);var n=e[0],r=e[1],s=r-(No=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,o=n.length;return s===o?n:s>o?n+new Array(s-o+1).join("0"):s>0?n.slice(0,s)+"."+n.slice(s):"0."+new Array(1-s).join("0")+Lo(i,Math.max(0,t+s-1))[0]}function Bd(i,t){var e=Lo(i,t);if(!e)return i+"";var n=e[0],r=e[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var kd={"%":(i,t)=>(i*100).toFixed(t),b:i=>Math.round(i).toString(2),c:i=>i+"",d:d0,e:(i,t)=>i.toExponential(t),f:(i,t)=>i.toFixed(t),g:(i,t)=>i.toPrecision(t),o:i=>Math.round(i).toString(8),p:(i,t)=>Bd(i*100,t),r:Bd,s:v0,X:i=>Math.round(i).toString(16).toUpperCase(),x:i=>Math.round(i).toString(16)};function zd(i){return i}var Vd=Array.prototype.map,Hd=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function y0(i){var t=i.grouping===void 0||i.thousands===void 0?zd:p0(Vd.call(i.grouping,Number),i.thousands+""),e=i.currency===void 0?"":i.currency[0]+"",n=i.currency===void 0?"":i.currency[1]+"",r=i.decimal===void 0?".":i.decimal+"",s=i.numerals===void 0?zd:m0(Vd.call(i.numerals,String)),o=i.percent===void 0?"%":i.percent+"",a=i.minus===void 0?"\u2212":i.minus+"",l=i.nan===void 0?"NaN":i.nan+"";function c(u,d){u=Zc(u);var f=u.fill,g=u.align,v=u.sign,m=u.symbol,p=u.zero,y=u.width,E=u.comma,w=u.precision,T=u.trim,_=u.type;_==="n"?(E=!0,_="g"):kd[_]||(w===void 0&&(w=12),T=!0,_="g"),(p||f==="0"&&g==="=")&&(p=!0,f="0",g="=");var x=(d&&d.prefix!==void 0?d.prefix:"")+(m==="$"?e:m==="#"&&/[boxX]/.test(_)?"0"+_.toLowerCase():""),M=(m==="$"?n:/[%p]/.test(_)?o:"")+(d&&d.suffix!==void 0?d.suffix:""),P=kd[_],C=/[defgprs%]/.test(_);w=w===void 0?6:/[gprs]/.test(_)?Math.max(1,Math.min(21,w)):Math.max(0,Math.min(20,w));function U(L){var N=x,F=M,z,G,k;if(_==="c")F=P(L)+F,L="";else{L=+L;var Y=L<0||1/L<0;if(L=isNaN(L)?l:P(Math.abs(L),w),T&&(L=x0(L)),Y&&+L==0&&v!=="+"&&(Y=!1),N=(Y?v==="("?v:a:v==="-"||v==="("?"":v)+N,F=(_==="s"&&!isNaN(L)&&No!==void 0?Hd[8+No/3]:"")+F+(Y&&v==="("?")":""),C){for(z=-1,G=L.length;++z<G;)if(k=L.charCodeAt(z),48>k||k>57){F=(k===46?r+L.slice(z+1):L.slice(z))+F,L=L.slice(0,z);break}}}E&&!p&&(L=t(L,1/0));var W=N.length+L.length+F.length,K=W<y?new Array(y-W+1).join(f):"";switch(E&&p&&(L=t(K+L,K.length?y-F.length:1/0),K=""),g){case"<":L=N+L+F+K;break;case"=":L=N+K+L+F;break;case"^":L=K.slice(0,W=K.length>>1)+N+L+F+K.slice(W);break;default:L=K+N+L+F;break}return s(L)}return U.toString=function(){return u+""},U}function h(u,d){var f=Math.max(-8,Math.min(8,Math.floor(f0(d)/3)))*3,g=Math.pow(10,-f),v=c((u=Zc(u),u.type="f",u),{suffix:Hd[8+f/3]});return function(m){return v(g*m)}}return{format:c,formatPrefix:h}}var Io,Wi,_0;b0({thousands:",",grouping:[3],currency:["$",""]});function b0(i){return Io=y0(i),Wi=Io.format,_0=Io.formatPrefix,Io}var re=Wi(",d"),Do={higher:"\u2191",lower:"\u2193",zero:"\u21920"},M0=/\b(rnx|auc|lcmc|mrre|kl|l1|ca|ami|nmi|dbscan)\b/g,S0=Wi(".3~e");function se(i,t=3){if(i===null||Number.isNaN(i))return"\u2013";let e=Math.abs(i);return e!==0&&(e<1e-4||e>=1e15)?S0(i):Wi(e>=10**t?",.0f":`.${t}~r`)(i)}function Gd(i,t){let e=o=>Math.floor(Math.log10(Math.abs(o))),n=10**(e(t-i||t||1)-2),r=o=>Math.max(1,Math.min(15,e(o||n)-e(n)+1));return[i,t].map(o=>Math.round(o/n)*n).map(o=>se(o,r(o))).join(" to ")}function Uo(i){return i>0&&i<.01?"under 1%":i>.99&&i<1?"over 99%":`${Math.round(100*i)}%`}function pr(i){return i.length>1?`${i.slice(0,-1).join(", ")} and ${i.at(-1)}`:i.join()}function ue(i,t){return`${re(i)} ${t}${i===1?"":"s"}`}function ae(i){return i.replace(/^[^(]*/,t=>t.replaceAll("_"," ").replace("neighbor","neighbour").replace(M0,e=>e.toUpperCase()))}function Fe({group:i,label:t}){return i==="errors"?ae(t):t}function Wd(i,t,e){let[n,r,s]=i.subarray(3*t,3*t+3),o=[],a=e?Number.POSITIVE_INFINITY:0;for(let l=0,c=0;c<i.length;l++,c+=3){let h=(i[c]-n)**2+(i[c+1]-r)**2+(i[c+2]-s)**2;h>=a||l===t||(o.splice(o.findLastIndex(u=>u.distance<=h)+1,0,{other:l,distance:h}),o.length>e&&o.pop(),o.length===e&&(a=o[e-1].distance))}return o.map(({other:l})=>l)}var zn=["kept","missing","false"],bi={kept:"#1f2430",missing:"#0072b2",false:"#d55e00"};function mr(i){let t=Number.parseInt(i.slice(1),16);return[t>>16,t>>8&255,t&255]}function w0(i,t){let e=t*(i.length-1),n=Math.min(Math.floor(e),i.length-2),[r,s]=[mr(i[n]),mr(i[n+1])];return r.map((o,a)=>Math.round(o+(s[a]-o)*(e-n)))}function E0(i){return i.kind==="classes"?i.colors.map(mr):Array.from({length:256},(t,e)=>w0(i.colors,e/255))}function T0(i,t){if(i.kind==="classes")return t;let e=Math.floor((t-i.low)/(i.high-i.low)*256);return Math.max(0,Math.min(255,e))}function Oo(i,t,e){let n=[...E0(i),mr(e)].flatMap(o=>[...o,255]),r=new Uint32Array(Uint8Array.from(n).buffer),s=new Uint32Array(t.length);for(let o=0;o<t.length;o++)s[o]=r[Number.isNaN(t[o])?r.length-1:T0(i,t[o])];return new Uint8Array(s.buffer)}var Fo=class{constructor(t){this.state=t}state;listeners=new Set;set(t){let e=this.state,n={...e,...t};this.state=n;for(let{keys:r,react:s}of[...this.listeners])r.some(o=>e[o]!==n[o])&&s(this.state)}select(t){this.set({selection:Uint32Array.from(new Set(t)).sort()})}watch(t,e){let n={keys:t,react:e};return this.listeners.add(n),e(this.state),()=>this.listeners.delete(n)}};var A0=["distortion","false_neighbors","missing_neighbors","squeezed","stretched","torn"],gr=class{constructor(t){this.payload=t;this.store=new Fo({selection:new Uint32Array,hover:null,embedding:t.firstEmbedding,coloring:t.firstColoring,measure:t.firstMeasure,thumbnails:t.thumbnails!==null})}payload;store;decodedPositions=[];rankings=[];loadingAtlas;positions(t){if(!this.decodedPositions[t]){let{coordinates:e,dims:n}=this.payload.embeddings[t],[r,s]=[be(e),Math.min(n,3)],o=new Float32Array(3*this.payload.count);for(let a=0;a<s;a++)for(let l=0;l<this.payload.count;l++)o[3*l+a]=r[s*l+a];this.decodedPositions[t]=o}return this.decodedPositions[t]}values(t,e){let{colorings:n,values:r,count:s}=this.payload,o=n[t].values[e];return o===null?new Float32Array(s).fill(Number.NaN):Od(r[o])}colors(t,e){let{colorings:n,missingColor:r}=this.payload;return Oo(n[t].scale,this.values(t,e),r)}errorNamed(t){let e=this.payload.colorings.findIndex(({group:n,label:r})=>n==="errors"&&r===t);return e<0?null:e}members(t,e,n){let r=this.values(t,e),s=[];for(let o=0;o<r.length;o++)r[o]===n&&s.push(o);return s}selectClass(t,e){this.store.select(this.members(t,this.store.state.embedding,e))}row(t){return this.payload.rows?be(this.payload.rows)[t]:t}id(t){return this.payload.ids?.[t]??String(this.row(t))}pointName(t){return this.payload.ids?this.id(t):`Row ${this.row(t)}`}valueText(t,e,n){let{scale:r,missing:s,group:o,values:a}=this.payload.colorings[t],l=this.values(t,e)[n];if(Number.isNaN(l))return s??"\u2013";if(r.kind==="classes")return r.names[l];let c=this.payload.values[a[e]??0];return("step"in c&&!c.exact?"\u2248":"")+se(l,o==="errors"?3:6)}identity(t){let{labels:e,shown:n}=this.payload,r=[...e===null?[]:[{coloring:e}],...n].map(s=>"texts"in s?[s.label,s.texts[t]]:this.fact(s.coloring,0,t));return[...new Map(r)]}facts(t,e){let n=[0,this.store.state.coloring].map(o=>this.fact(o,e,t)),r=[...new Map([...this.identity(t),...n,...this.placeFacts(t,e)])],{neighbors:s}=this.payload.embeddings[e];return s&&r.push(["neighbours kept",`${be(s.kept)[t]} of ${s.k}`]),r}placeFacts(t,e){let[n,r,s]=["island","island_answer","misplaced"].map(a=>{let l=this.errorNamed(a);return l!==null&&!Number.isNaN(this.values(l,e)[t])&&this.valueText(l,e,t)}),o=n&&r?[["island",`${n} (${r})`]]:[];return s==="yes"?[...o,["misplaced",s]]:o}fact(t,e,n){return[Fe(this.payload.colorings[t]),this.valueText(t,e,n)]}get errors(){return A0.flatMap(t=>this.errorNamed(t)??[])}byDistortion(t){if(!this.rankings[t]){let e=this.values(0,t).map(r=>Number.isNaN(r)?-1:r),n=Uint32Array.from(e.keys());this.rankings[t]=n.sort((r,s)=>e[s]-e[r]||r-s)}return this.rankings[t]}lit(t){let{selection:e}=this.store.state,n=e.length===1?this.neighbors(e[0],t):null;return{points:n?Uint32Array.of(...e,...n.missing,...n.false,...n.kept):e,near:n}}neighbors(t,e){let{neighbors:n}=this.payload.embeddings[e];if(!n)return null;let{k:r}=n,s=l=>[...l.subarray(r*t,r*(t+1))].filter(c=>c>=0),o=s(be(this.payload.trueNeighbors[n.truth])),a=n.shown?s(be(n.shown)):Wd(this.positions(e),t,be(n.onPage)[t]);return{kept:o.filter(l=>a.includes(l)),missing:o.filter(l=>!a.includes(l)),false:a.filter(l=>!o.includes(l)),keptCount:be(n.kept)[t],k:r}}atlas(){let{thumbnails:t}=this.payload;return this.loadingAtlas??=t?Po.load(t):Promise.resolve(null),this.loadingAtlas}};var Pi={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Ii={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},Ef=0,Ah=1,Tf=2;var eo=1,Af=2,Hr=3,Li=0,Qe=1,$n=2,tr=0,Gr=1,Ch=2,Rh=3,Ph=4,Cf=5;var er=100,Rf=101,Pf=102,If=103,Lf=104,Nf=200,Df=201,Uf=202,Of=203,Ih=204,Lh=205,Ff=206,Bf=207,kf=208,zf=209,Vf=210,Hf=211,Gf=212,Wf=213,Xf=214,ma=0,ga=1,xa=2,Ir=3,va=4,ya=5,_a=6,ba=7,Nh=0,qf=1,$f=2,Yn=0,Dh=1,Uh=2,Oh=3,Fh=4,Bh=5,kh=6,zh=7;var Vh=300,fi=301,Ni=302,no=303,io=304,Ma=1e3,Gn=1001,Sa=1002,me=1003,Ya=1004;var Hh=1005;var Je=1006,Za=1007;var nr=1008;var fn=1009,Gh=1010,Wh=1011,Wr=1012,Ka=1013,Nn=1014,Mn=1015,Dn=1016,ja=1017,Ja=1018,ir=1020,Xh=35902,qh=35899,$h=1021,Yh=1022,Un=1023,Xn=1026,Zn=1027,Zh=1028,Qa=1029,Di=1030,tl=1031;var el=1033,ro=33776,so=33777,oo=33778,ao=33779,nl=35840,il=35841,rl=35842,sl=35843,ol=36196,al=37492,ll=37496,cl=37488,hl=37489,lo=37490,ul=37491,dl=37808,fl=37809,pl=37810,ml=37811,gl=37812,xl=37813,vl=37814,yl=37815,_l=37816,bl=37817,Ml=37818,Sl=37819,wl=37820,El=37821,Tl=36492,Al=36494,Cl=36495,Rl=36283,Pl=36284,co=36285,Il=36286;var Ls=2300,wa=2301,fa=2302,yh=2303,_h=2400,bh=2401,Mh=2402;var Yf=3200;var Kh=0,Zf=1,pi="",Ke="srgb",Ns="srgb-linear",Ds="linear",ne="srgb";var pa=7680;var Kf=519,jf=512,Jf=513,Qf=514,jh=515,tp=516,ep=517,Jh=518,Qh=519,np=35044;var tu="300 es",_n=2e3,Us=2001;function C0(i){for(let t=i.length-1;t>=0;--t)if(i[t]>=65535)return!0;return!1}var R0={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(R0.Float16Array=Float16Array);function P0(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Os(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function ip(){let i=Os("canvas");return i.style.display="block",i}var Xd={},Lr=null;function eu(...i){let t="THREE."+i.shift();Lr?Lr("log",t,...i):console.log(t,...i)}function rp(i){let t=i[0];if(typeof t=="string"&&t.startsWith("TSL:")){let e=i[1];e&&e.isStackTrace?i[0]+=" "+e.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Lt(...i){i=rp(i);let t="THREE."+i.shift();if(Lr)Lr("warn",t,...i);else{let e=i[0];e&&e.isStackTrace?console.warn(e.getError(t)):console.warn(t,...i)}}function Nt(...i){i=rp(i);let t="THREE."+i.shift();if(Lr)Lr("error",t,...i);else{let e=i[0];e&&e.isStackTrace?console.error(e.getError(t)):console.error(t,...i)}}function Wn(...i){let t=i.join(" ");t in Xd||(Xd[t]=!0,Lt(...i))}function sp(i,t,e){return new Promise(function(n,r){function s(){switch(i.clientWaitSync(t,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:r();break;case i.TIMEOUT_EXPIRED:setTimeout(s,e);break;default:n()}}setTimeout(s,e)})}var op={[ma]:ma,[xa]:_a,[va]:va,[Ir]:ya,[ga]:ga,[_a]:xa,[ba]:ba,[ya]:Ir},Ln=class{addEventListener(t,e){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[t]===void 0&&(n[t]=[]),n[t].indexOf(e)===-1&&n[t].push(e)}hasEventListener(t,e){let n=this._listeners;return n===void 0?!1:n[t]!==void 0&&n[t].indexOf(e)!==-1}removeEventListener(t,e){let n=this._listeners;if(n===void 0)return;let r=n[t];if(r!==void 0){let s=r.indexOf(e);s!==-1&&r.splice(s,1)}}dispatchEvent(t){let e=this._listeners;if(e===void 0)return;let n=e[t.type];if(n!==void 0){t.target=this;let r=n.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,t);t.target=null}}},We=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],qd=1234567,Ps=Math.PI/180,Nr=180/Math.PI;function Xr(){let i=Math.random()*4294967295|0,t=Math.random()*4294967295|0,e=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(We[i&255]+We[i>>8&255]+We[i>>16&255]+We[i>>24&255]+"-"+We[t&255]+We[t>>8&255]+"-"+We[t>>16&15|64]+We[t>>24&255]+"-"+We[e&63|128]+We[e>>8&255]+"-"+We[e>>16&255]+We[e>>24&255]+We[n&255]+We[n>>8&255]+We[n>>16&255]+We[n>>24&255]).toLowerCase()}function Xt(i,t,e){return Math.max(t,Math.min(e,i))}function nu(i,t){return(i%t+t)%t}function I0(i,t,e,n,r){return n+(i-t)*(r-n)/(e-t)}function L0(i,t,e){return i!==t?(e-i)/(t-i):0}function Is(i,t,e){return(1-e)*i+e*t}function N0(i,t,e,n){return Is(i,t,1-Math.exp(-e*n))}function D0(i,t=1){return t-Math.abs(nu(i,t*2)-t)}function U0(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*(3-2*i))}function O0(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*i*(i*(i*6-15)+10))}function F0(i,t){return i+Math.floor(Math.random()*(t-i+1))}function B0(i,t){return i+Math.random()*(t-i)}function k0(i){return i*(.5-Math.random())}function z0(i){i!==void 0&&(qd=i);let t=qd+=1831565813;return t=Math.imul(t^t>>>15,t|1),t^=t+Math.imul(t^t>>>7,t|61),((t^t>>>14)>>>0)/4294967296}function V0(i){return i*Ps}function H0(i){return i*Nr}function G0(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function W0(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function ho(i){return Math.pow(2,Math.floor(Math.log2(i)))}function X0(i,t,e,n,r){let s=Math.cos,o=Math.sin,a=s(e/2),l=o(e/2),c=s((t+n)/2),h=o((t+n)/2),u=s((t-n)/2),d=o((t-n)/2),f=s((n-t)/2),g=o((n-t)/2);switch(r){case"XYX":i.set(a*h,l*u,l*d,a*c);break;case"YZY":i.set(l*d,a*h,l*u,a*c);break;case"ZXZ":i.set(l*u,l*d,a*h,a*c);break;case"XZX":i.set(a*h,l*g,l*f,a*c);break;case"YXY":i.set(l*f,a*h,l*g,a*c);break;case"ZYZ":i.set(l*g,l*f,a*h,a*c);break;default:Lt("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function iu(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function ap(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=iu(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/e,-1)}function lp(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=iu(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*e)}var $e={DEG2RAD:Ps,RAD2DEG:Nr,generateUUID:Xr,clamp:Xt,euclideanModulo:nu,mapLinear:I0,inverseLerp:L0,lerp:Is,damp:N0,pingpong:D0,smoothstep:U0,smootherstep:O0,randInt:F0,randFloat:B0,randFloatSpread:k0,seededRandom:z0,degToRad:V0,radToDeg:H0,isPowerOfTwo:G0,ceilPowerOfTwo:W0,floorPowerOfTwo:ho,setQuaternionFromProperEuler:X0,normalize:lp,denormalize:ap},At=class{static{this.prototype.isVector2=!0}constructor(t=0,e=0){this.x=t,this.y=e}get width(){return this.x}set width(t){this.x=t}get height(){return this.y}set height(t){this.y=t}set(t,e){return this.x=t,this.y=e,this}setScalar(t){return this.x=t,this.y=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;default:throw new Error("THREE.Vector2: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y)}copy(t){return this.x=t.x,this.y=t.y,this}add(t){return this.x+=t.x,this.y+=t.y,this}addScalar(t){return this.x+=t,this.y+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this}subScalar(t){return this.x-=t,this.y-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this}multiply(t){return this.x*=t.x,this.y*=t.y,this}multiplyScalar(t){return this.x*=t,this.y*=t,this}divide(t){return this.x/=t.x,this.y/=t.y,this}divideScalar(t){return this.multiplyScalar(1/t)}applyMatrix3(t){let e=this.x,n=this.y,r=t.elements;return this.x=r[0]*e+r[3]*n+r[6],this.y=r[1]*e+r[4]*n+r[7],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this}clamp(t,e){return this.x=Xt(this.x,t.x,e.x),this.y=Xt(this.y,t.y,e.y),this}clampScalar(t,e){return this.x=Xt(this.x,t,e),this.y=Xt(this.y,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Xt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(t){return this.x*t.x+this.y*t.y}cross(t){return this.x*t.y-this.y*t.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(Xt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y;return e*e+n*n}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this}equals(t){return t.x===this.x&&t.y===this.y}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this}rotateAround(t,e){let n=Math.cos(e),r=Math.sin(e),s=this.x-t.x,o=this.y-t.y;return this.x=s*n-o*r+t.x,this.y=s*r+o*n+t.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},we=class{constructor(t=0,e=0,n=0,r=1){this.isQuaternion=!0,this._x=t,this._y=e,this._z=n,this._w=r}static slerpFlat(t,e,n,r,s,o,a){let l=n[r+0],c=n[r+1],h=n[r+2],u=n[r+3],d=s[o+0],f=s[o+1],g=s[o+2],v=s[o+3];if(u!==v||l!==d||c!==f||h!==g){let m=l*d+c*f+h*g+u*v;m<0&&(d=-d,f=-f,g=-g,v=-v,m=-m);let p=1-a;if(m<.9995){let y=Math.acos(m),E=Math.sin(y);p=Math.sin(p*y)/E,a=Math.sin(a*y)/E,l=l*p+d*a,c=c*p+f*a,h=h*p+g*a,u=u*p+v*a}else{l=l*p+d*a,c=c*p+f*a,h=h*p+g*a,u=u*p+v*a;let y=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=y,c*=y,h*=y,u*=y}}t[e]=l,t[e+1]=c,t[e+2]=h,t[e+3]=u}static multiplyQuaternionsFlat(t,e,n,r,s,o){let a=n[r],l=n[r+1],c=n[r+2],h=n[r+3],u=s[o],d=s[o+1],f=s[o+2],g=s[o+3];return t[e]=a*g+h*u+l*f-c*d,t[e+1]=l*g+h*d+c*u-a*f,t[e+2]=c*g+h*f+a*d-l*u,t[e+3]=h*g-a*u-l*d-c*f,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,e,n,r){return this._x=t,this._y=e,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,e=!0){let n=t._x,r=t._y,s=t._z,o=t._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(r/2),u=a(s/2),d=l(n/2),f=l(r/2),g=l(s/2);switch(o){case"XYZ":this._x=d*h*u+c*f*g,this._y=c*f*u-d*h*g,this._z=c*h*g+d*f*u,this._w=c*h*u-d*f*g;break;case"YXZ":this._x=d*h*u+c*f*g,this._y=c*f*u-d*h*g,this._z=c*h*g-d*f*u,this._w=c*h*u+d*f*g;break;case"ZXY":this._x=d*h*u-c*f*g,this._y=c*f*u+d*h*g,this._z=c*h*g+d*f*u,this._w=c*h*u-d*f*g;break;case"ZYX":this._x=d*h*u-c*f*g,this._y=c*f*u+d*h*g,this._z=c*h*g-d*f*u,this._w=c*h*u+d*f*g;break;case"YZX":this._x=d*h*u+c*f*g,this._y=c*f*u+d*h*g,this._z=c*h*g-d*f*u,this._w=c*h*u-d*f*g;break;case"XZY":this._x=d*h*u-c*f*g,this._y=c*f*u-d*h*g,this._z=c*h*g+d*f*u,this._w=c*h*u+d*f*g;break;default:Lt("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return e===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,e){let n=e/2,r=Math.sin(n);return this._x=t.x*r,this._y=t.y*r,this._z=t.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(t){let e=t.elements,n=e[0],r=e[4],s=e[8],o=e[1],a=e[5],l=e[9],c=e[2],h=e[6],u=e[10],d=n+a+u;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(h-l)*f,this._y=(s-c)*f,this._z=(o-r)*f}else if(n>a&&n>u){let f=2*Math.sqrt(1+n-a-u);this._w=(h-l)/f,this._x=.25*f,this._y=(r+o)/f,this._z=(s+c)/f}else if(a>u){let f=2*Math.sqrt(1+a-n-u);this._w=(s-c)/f,this._x=(r+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+u-n-a);this._w=(o-r)/f,this._x=(s+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(t,e){let n=t.dot(e)+1;return n<1e-8?(n=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=n):(this._x=0,this._y=-t.z,this._z=t.y,this._w=n)):(this._x=t.y*e.z-t.z*e.y,this._y=t.z*e.x-t.x*e.z,this._z=t.x*e.y-t.y*e.x,this._w=n),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs(Xt(this.dot(t),-1,1)))}rotateTowards(t,e){let n=this.angleTo(t);if(n===0)return this;let r=Math.min(1,e/n);return this.slerp(t,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,e){let n=t._x,r=t._y,s=t._z,o=t._w,a=e._x,l=e._y,c=e._z,h=e._w;return this._x=n*h+o*a+r*c-s*l,this._y=r*h+o*l+s*a-n*c,this._z=s*h+o*c+n*l-r*a,this._w=o*h-n*a-r*l-s*c,this._onChangeCallback(),this}slerp(t,e){let n=t._x,r=t._y,s=t._z,o=t._w,a=this.dot(t);a<0&&(n=-n,r=-r,s=-s,o=-o,a=-a);let l=1-e;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,e=Math.sin(e*c)/h,this._x=this._x*l+n*e,this._y=this._y*l+r*e,this._z=this._z*l+s*e,this._w=this._w*l+o*e,this._onChangeCallback()}else this._x=this._x*l+n*e,this._y=this._y*l+r*e,this._z=this._z*l+s*e,this._w=this._w*l+o*e,this.normalize();return this}slerpQuaternions(t,e,n){return this.copy(t).slerp(e,n)}random(){let t=2*Math.PI*Math.random(),e=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),s=Math.sqrt(n);return this.set(r*Math.sin(t),r*Math.cos(t),s*Math.sin(e),s*Math.cos(e))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,e=0){return this._x=t[e],this._y=t[e+1],this._z=t[e+2],this._w=t[e+3],this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._w,t}fromBufferAttribute(t,e){return this._x=t.getX(e),this._y=t.getY(e),this._z=t.getZ(e),this._w=t.getW(e),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},D=class{static{this.prototype.isVector3=!0}constructor(t=0,e=0,n=0){this.x=t,this.y=e,this.z=n}set(t,e,n){return n===void 0&&(n=this.z),this.x=t,this.y=e,this.z=n,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,e){return this.x=t.x*e.x,this.y=t.y*e.y,this.z=t.z*e.z,this}applyEuler(t){return this.applyQuaternion($d.setFromEuler(t))}applyAxisAngle(t,e){return this.applyQuaternion($d.setFromAxisAngle(t,e))}applyMatrix3(t){let e=this.x,n=this.y,r=this.z,s=t.elements;return this.x=s[0]*e+s[3]*n+s[6]*r,this.y=s[1]*e+s[4]*n+s[7]*r,this.z=s[2]*e+s[5]*n+s[8]*r,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,s=t.elements,o=1/(s[3]*e+s[7]*n+s[11]*r+s[15]);return this.x=(s[0]*e+s[4]*n+s[8]*r+s[12])*o,this.y=(s[1]*e+s[5]*n+s[9]*r+s[13])*o,this.z=(s[2]*e+s[6]*n+s[10]*r+s[14])*o,this}applyQuaternion(t){let e=this.x,n=this.y,r=this.z,s=t.x,o=t.y,a=t.z,l=t.w,c=2*(o*r-a*n),h=2*(a*e-s*r),u=2*(s*n-o*e);return this.x=e+l*c+o*u-a*h,this.y=n+l*h+a*c-s*u,this.z=r+l*u+s*h-o*c,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let e=this.x,n=this.y,r=this.z,s=t.elements;return this.x=s[0]*e+s[4]*n+s[8]*r,this.y=s[1]*e+s[5]*n+s[9]*r,this.z=s[2]*e+s[6]*n+s[10]*r,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,e){return this.x=Xt(this.x,t.x,e.x),this.y=Xt(this.y,t.y,e.y),this.z=Xt(this.z,t.z,e.z),this}clampScalar(t,e){return this.x=Xt(this.x,t,e),this.y=Xt(this.y,t,e),this.z=Xt(this.z,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Xt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,e){let n=t.x,r=t.y,s=t.z,o=e.x,a=e.y,l=e.z;return this.x=r*l-s*a,this.y=s*o-n*l,this.z=n*a-r*o,this}projectOnVector(t){let e=t.lengthSq();if(e===0)return this.set(0,0,0);let n=t.dot(this)/e;return this.copy(t).multiplyScalar(n)}projectOnPlane(t){return jc.copy(this).projectOnVector(t),this.sub(jc)}reflect(t){return this.sub(jc.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(Xt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y,r=this.z-t.z;return e*e+n*n+r*r}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,e,n){let r=Math.sin(e)*t;return this.x=r*Math.sin(n),this.y=Math.cos(e)*t,this.z=r*Math.cos(n),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,e,n){return this.x=t*Math.sin(e),this.y=n,this.z=t*Math.cos(e),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this}setFromMatrixScale(t){let e=this.setFromMatrixColumn(t,0).length(),n=this.setFromMatrixColumn(t,1).length(),r=this.setFromMatrixColumn(t,2).length();return this.x=e,this.y=n,this.z=r,this}setFromMatrixColumn(t,e){return this.fromArray(t.elements,e*4)}setFromMatrix3Column(t,e){return this.fromArray(t.elements,e*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,e=Math.random()*2-1,n=Math.sqrt(1-e*e);return this.x=n*Math.cos(t),this.y=e,this.z=n*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},jc=new D,$d=new we,kt=class{static{this.prototype.isMatrix3=!0}constructor(t,e,n,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],t!==void 0&&this.set(t,e,n,r,s,o,a,l,c)}set(t,e,n,r,s,o,a,l,c){let h=this.elements;return h[0]=t,h[1]=r,h[2]=a,h[3]=e,h[4]=s,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],this}extractBasis(t,e,n){return t.setFromMatrix3Column(this,0),e.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(t){let e=t.elements;return this.set(e[0],e[4],e[8],e[1],e[5],e[9],e[2],e[6],e[10]),this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,s=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],u=n[7],d=n[2],f=n[5],g=n[8],v=r[0],m=r[3],p=r[6],y=r[1],E=r[4],w=r[7],T=r[2],_=r[5],x=r[8];return s[0]=o*v+a*y+l*T,s[3]=o*m+a*E+l*_,s[6]=o*p+a*w+l*x,s[1]=c*v+h*y+u*T,s[4]=c*m+h*E+u*_,s[7]=c*p+h*w+u*x,s[2]=d*v+f*y+g*T,s[5]=d*m+f*E+g*_,s[8]=d*p+f*w+g*x,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[3]*=t,e[6]*=t,e[1]*=t,e[4]*=t,e[7]*=t,e[2]*=t,e[5]*=t,e[8]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8];return e*o*h-e*a*c-n*s*h+n*a*l+r*s*c-r*o*l}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8],u=h*o-a*c,d=a*l-h*s,f=c*s-o*l,g=e*u+n*d+r*f;if(g===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/g;return t[0]=u*v,t[1]=(r*c-h*n)*v,t[2]=(a*n-r*o)*v,t[3]=d*v,t[4]=(h*e-r*l)*v,t[5]=(r*s-a*e)*v,t[6]=f*v,t[7]=(n*l-c*e)*v,t[8]=(o*e-n*s)*v,this}transpose(){let t,e=this.elements;return t=e[1],e[1]=e[3],e[3]=t,t=e[2],e[2]=e[6],e[6]=t,t=e[5],e[5]=e[7],e[7]=t,this}getNormalMatrix(t){return this.setFromMatrix4(t).invert().transpose()}transposeIntoArray(t){let e=this.elements;return t[0]=e[0],t[1]=e[3],t[2]=e[6],t[3]=e[1],t[4]=e[4],t[5]=e[7],t[6]=e[2],t[7]=e[5],t[8]=e[8],this}setUvTransform(t,e,n,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(n*l,n*c,-n*(l*o+c*a)+o+t,-r*c,r*l,-r*(-c*o+l*a)+a+e,0,0,1),this}scale(t,e){return Wn("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Jc.makeScale(t,e)),this}rotate(t){return Wn("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Jc.makeRotation(-t)),this}translate(t,e){return Wn("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Jc.makeTranslation(t,e)),this}makeTranslation(t,e){return t.isVector2?this.set(1,0,t.x,0,1,t.y,0,0,1):this.set(1,0,t,0,1,e,0,0,1),this}makeRotation(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,n,e,0,0,0,1),this}makeScale(t,e){return this.set(t,0,0,0,e,0,0,0,1),this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<9;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<9;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t}clone(){return new this.constructor().fromArray(this.elements)}},Jc=new kt,Yd=new kt().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Zd=new kt().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function q0(){let i={enabled:!0,workingColorSpace:Ns,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===ne&&(r.r=hi(r.r),r.g=hi(r.g),r.b=hi(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===ne&&(r.r=Pr(r.r),r.g=Pr(r.g),r.b=Pr(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===pi?Ds:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},t=[.64,.33,.3,.6,.15,.06],e=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Ns]:{primaries:t,whitePoint:n,transfer:Ds,toXYZ:Yd,fromXYZ:Zd,luminanceCoefficients:e,workingColorSpaceConfig:{unpackColorSpace:Ke},outputColorSpaceConfig:{drawingBufferColorSpace:Ke}},[Ke]:{primaries:t,whitePoint:n,transfer:ne,toXYZ:Yd,fromXYZ:Zd,luminanceCoefficients:e,outputColorSpaceConfig:{drawingBufferColorSpace:Ke}}}),i}var Zt=q0();function hi(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function Pr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var xr,Ea=class{static getDataURL(t,e="image/png"){if(/^data:/i.test(t.src)||typeof HTMLCanvasElement>"u")return t.src;let n;if(t instanceof HTMLCanvasElement)n=t;else{xr===void 0&&(xr=Os("canvas")),xr.width=t.width,xr.height=t.height;let r=xr.getContext("2d");t instanceof ImageData?r.putImageData(t,0,0):r.drawImage(t,0,0,t.width,t.height),n=xr}return n.toDataURL(e)}static sRGBToLinear(t){if(typeof HTMLImageElement<"u"&&t instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&t instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&t instanceof ImageBitmap){let e=Os("canvas");e.width=t.width,e.height=t.height;let n=e.getContext("2d");n.drawImage(t,0,0,t.width,t.height);let r=n.getImageData(0,0,t.width,t.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=hi(s[o]/255)*255;return n.putImageData(r,0,0),e}else if(t.data){let e=t.data.slice(0);for(let n=0;n<e.length;n++)e instanceof Uint8Array||e instanceof Uint8ClampedArray?e[n]=Math.floor(hi(e[n]/255)*255):e[n]=hi(e[n]);return{data:e,width:t.width,height:t.height}}else return Lt("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),t}},$0=0,Ki=class{constructor(t=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:$0++}),this.uuid=Xr(),this.data=t,this.dataReady=!0,this.version=0}getSize(t){let e=this.data;return typeof HTMLVideoElement<"u"&&e instanceof HTMLVideoElement?t.set(e.videoWidth,e.videoHeight,0):typeof VideoFrame<"u"&&e instanceof VideoFrame?t.set(e.displayWidth,e.displayHeight,0):e!==null?t.set(e.width||0,e.height||0,e.depth||0):t.set(0,0,0),t}set needsUpdate(t){t===!0&&this.version++}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.images[this.uuid]!==void 0)return t.images[this.uuid];let n={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(Qc(r[o].image)):s.push(Qc(r[o]))}else s=Qc(r);n.url=s}return e||(t.images[this.uuid]=n),n}};function Qc(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Ea.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Lt("Texture: Unable to serialize Texture."),{})}var Y0=0,th=new D,Be=class i extends Ln{constructor(t=i.DEFAULT_IMAGE,e=i.DEFAULT_MAPPING,n=Gn,r=Gn,s=Je,o=nr,a=Un,l=fn,c=i.DEFAULT_ANISOTROPY,h=pi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Y0++}),this.uuid=Xr(),this.name="",this.source=new Ki(t),this.mipmaps=[],this.mapping=e,this.channel=0,this.wrapS=n,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new At(0,0),this.repeat=new At(1,1),this.center=new At(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new kt,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(t&&t.depth&&t.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(th).x}get height(){return this.source.getSize(th).y}get depth(){return this.source.getSize(th).z}get image(){return this.source.data}set image(t){this.source.data=t}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(t){return this.name=t.name,this.source=t.source,this.mipmaps=t.mipmaps.slice(0),this.mapping=t.mapping,this.channel=t.channel,this.wrapS=t.wrapS,this.wrapT=t.wrapT,this.magFilter=t.magFilter,this.minFilter=t.minFilter,this.anisotropy=t.anisotropy,this.format=t.format,this.internalFormat=t.internalFormat,this.type=t.type,this.normalized=t.normalized,this.offset.copy(t.offset),this.repeat.copy(t.repeat),this.center.copy(t.center),this.rotation=t.rotation,this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrix.copy(t.matrix),this.generateMipmaps=t.generateMipmaps,this.mipmapsAutoUpdate=t.mipmapsAutoUpdate,this.premultiplyAlpha=t.premultiplyAlpha,this.flipY=t.flipY,this.unpackAlignment=t.unpackAlignment,this.colorSpace=t.colorSpace,this.renderTarget=t.renderTarget,this.isRenderTargetTexture=t.isRenderTargetTexture,this.isPMREMTexture=t.isPMREMTexture,this.isArrayTexture=t.isArrayTexture,this.userData=JSON.parse(JSON.stringify(t.userData)),this.needsUpdate=!0,this}setValues(t){for(let e in t){let n=t[e];if(n===void 0){Lt(`Texture.setValues(): parameter '${e}' has value of undefined.`);continue}let r=this[e];if(r===void 0){Lt(`Texture.setValues(): property '${e}' does not exist.`);continue}r&&n&&r.isVector2&&n.isVector2||r&&n&&r.isVector3&&n.isVector3||r&&n&&r.isMatrix3&&n.isMatrix3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.textures[this.uuid]!==void 0)return t.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(t).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),e||(t.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(t){if(this.mapping!==Vh)return t;if(t.applyMatrix3(this.matrix),t.x<0||t.x>1)switch(this.wrapS){case Ma:t.x=t.x-Math.floor(t.x);break;case Gn:t.x=t.x<0?0:1;break;case Sa:Math.abs(Math.floor(t.x)%2)===1?t.x=Math.ceil(t.x)-t.x:t.x=t.x-Math.floor(t.x);break}if(t.y<0||t.y>1)switch(this.wrapT){case Ma:t.y=t.y-Math.floor(t.y);break;case Gn:t.y=t.y<0?0:1;break;case Sa:Math.abs(Math.floor(t.y)%2)===1?t.y=Math.ceil(t.y)-t.y:t.y=t.y-Math.floor(t.y);break}return this.flipY&&(t.y=1-t.y),t}set needsUpdate(t){t===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(t){t===!0&&this.pmremVersion++}};Be.DEFAULT_IMAGE=null;Be.DEFAULT_MAPPING=Vh;Be.DEFAULT_ANISOTROPY=1;var ce=class{static{this.prototype.isVector4=!0}constructor(t=0,e=0,n=0,r=1){this.x=t,this.y=e,this.z=n,this.w=r}get width(){return this.z}set width(t){this.z=t}get height(){return this.w}set height(t){this.w=t}set(t,e,n,r){return this.x=t,this.y=e,this.z=n,this.w=r,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this.w=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setW(t){return this.w=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;case 3:this.w=e;break;default:throw new Error("THREE.Vector4: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this.w=t.w!==void 0?t.w:1,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this.w+=t.w,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this.w+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this.w=t.w+e.w,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this.w+=t.w*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this.w-=t.w,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this.w-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this.w=t.w-e.w,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this.w*=t.w,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this.w*=t,this}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,s=this.w,o=t.elements;return this.x=o[0]*e+o[4]*n+o[8]*r+o[12]*s,this.y=o[1]*e+o[5]*n+o[9]*r+o[13]*s,this.z=o[2]*e+o[6]*n+o[10]*r+o[14]*s,this.w=o[3]*e+o[7]*n+o[11]*r+o[15]*s,this}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this.w/=t.w,this}divideScalar(t){return this.multiplyScalar(1/t)}setAxisAngleFromQuaternion(t){let e=Xt(t.w,-1,1);this.w=2*Math.acos(e);let n=Math.sqrt(1-e*e);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=t.x/n,this.y=t.y/n,this.z=t.z/n),this}setAxisAngleFromRotationMatrix(t){let e,n,r,s,l=t.elements,c=l[0],h=l[4],u=l[8],d=l[1],f=l[5],g=l[9],v=l[2],m=l[6],p=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(g-m)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(g+m)<.1&&Math.abs(c+f+p-3)<.1)return this.set(1,0,0,0),this;e=Math.PI;let E=(c+1)/2,w=(f+1)/2,T=(p+1)/2,_=(h+d)/4,x=(u+v)/4,M=(g+m)/4;return E>w&&E>T?E<.01?(n=0,r=.707106781,s=.707106781):(n=Math.sqrt(E),r=_/n,s=x/n):w>T?w<.01?(n=.707106781,r=0,s=.707106781):(r=Math.sqrt(w),n=_/r,s=M/r):T<.01?(n=.707106781,r=.707106781,s=0):(s=Math.sqrt(T),n=x/s,r=M/s),this.set(n,r,s,e),this}let y=Math.sqrt((m-g)*(m-g)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(y)<.001&&(y=1),this.x=(m-g)/y,this.y=(u-v)/y,this.z=(d-h)/y,this.w=Math.acos((c+f+p-1)/2),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this.w=e[15],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this.w=Math.min(this.w,t.w),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this.w=Math.max(this.w,t.w),this}clamp(t,e){return this.x=Xt(this.x,t.x,e.x),this.y=Xt(this.y,t.y,e.y),this.z=Xt(this.z,t.z,e.z),this.w=Xt(this.w,t.w,e.w),this}clampScalar(t,e){return this.x=Xt(this.x,t,e),this.y=Xt(this.y,t,e),this.z=Xt(this.z,t,e),this.w=Xt(this.w,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Xt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z+this.w*t.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this.w+=(t.w-this.w)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this.w=t.w+(e.w-t.w)*n,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z&&t.w===this.w}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this.w=t[e+3],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t[e+3]=this.w,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this.w=t.getW(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ta=class extends Ln{constructor(t=1,e=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Je,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=t,this.height=e,this.depth=n.depth,this.scissor=new ce(0,0,t,e),this.scissorTest=!1,this.viewport=new ce(0,0,t,e),this.textures=[];let r=n.count;for(let s=0;s<r;s++)this.textures[s]=new Be({width:t,height:e,depth:n.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(t={}){let e={minFilter:Je,generateMipmaps:!1,flipY:!1,internalFormat:null};t.mapping!==void 0&&(e.mapping=t.mapping),t.wrapS!==void 0&&(e.wrapS=t.wrapS),t.wrapT!==void 0&&(e.wrapT=t.wrapT),t.wrapR!==void 0&&(e.wrapR=t.wrapR),t.magFilter!==void 0&&(e.magFilter=t.magFilter),t.minFilter!==void 0&&(e.minFilter=t.minFilter),t.format!==void 0&&(e.format=t.format),t.type!==void 0&&(e.type=t.type),t.anisotropy!==void 0&&(e.anisotropy=t.anisotropy),t.colorSpace!==void 0&&(e.colorSpace=t.colorSpace),t.flipY!==void 0&&(e.flipY=t.flipY),t.generateMipmaps!==void 0&&(e.generateMipmaps=t.generateMipmaps),t.mipmapsAutoUpdate!==void 0&&(e.mipmapsAutoUpdate=t.mipmapsAutoUpdate),t.internalFormat!==void 0&&(e.internalFormat=t.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(e)}get texture(){return this.textures[0]}set texture(t){this.textures[0]=t}set depthTexture(t){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),t!==null&&t.renderTarget===null&&(t.renderTarget=this),this._depthTexture=t}get depthTexture(){return this._depthTexture}setSize(t,e,n=1){if(this.width!==t||this.height!==e||this.depth!==n){this.width=t,this.height=e,this.depth=n;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=t,l.height=e,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=t,r.image.height=e,r.image.depth=n),this.dispose()}this.viewport.set(0,0,t,e),this.scissor.set(0,0,t,e)}clone(){return new this.constructor().copy(this)}copy(t){this.width=t.width,this.height=t.height,this.depth=t.depth,this.scissor.copy(t.scissor),this.scissorTest=t.scissorTest,this.viewport.copy(t.viewport),this.textures.length=0;for(let e=0,n=t.textures.length;e<n;e++){this.textures[e]=t.textures[e].clone(),this.textures[e].isRenderTargetTexture=!0,this.textures[e].renderTarget=this;let r=Object.assign({},t.textures[e].image);this.textures[e].source=new Ki(r)}if(this.depthBuffer=t.depthBuffer,this.stencilBuffer=t.stencilBuffer,this.resolveColorBuffer=t.resolveColorBuffer,this.resolveDepthBuffer=t.resolveDepthBuffer,this.resolveStencilBuffer=t.resolveStencilBuffer,this.storeMultisampledColorBuffer=t.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=t.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=t.storeMultisampledStencilBuffer,t.depthTexture!==null)if(t.depthTexture.renderTarget===t){let e=t.depthTexture.clone();e.renderTarget=null,this.depthTexture=e}else this.depthTexture=t.depthTexture;else this.depthTexture=null;return this.samples=t.samples,this.multiview=t.multiview,this.useArrayDepthTexture=t.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},cn=class extends Ta{constructor(t=1,e=1,n={}){super(t,e,n),this.isWebGLRenderTarget=!0}},Fs=class extends Be{constructor(t=null,e=1,n=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=me,this.minFilter=me,this.wrapR=Gn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}addLayerUpdate(t){this.layerUpdates.add(t)}clearLayerUpdates(){this.layerUpdates.clear()}};var Aa=class extends Be{constructor(t=null,e=1,n=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=me,this.minFilter=me,this.wrapR=Gn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}};var jt=class i{static{this.prototype.isMatrix4=!0}constructor(t,e,n,r,s,o,a,l,c,h,u,d,f,g,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,e,n,r,s,o,a,l,c,h,u,d,f,g,v,m)}set(t,e,n,r,s,o,a,l,c,h,u,d,f,g,v,m){let p=this.elements;return p[0]=t,p[4]=e,p[8]=n,p[12]=r,p[1]=s,p[5]=o,p[9]=a,p[13]=l,p[2]=c,p[6]=h,p[10]=u,p[14]=d,p[3]=f,p[7]=g,p[11]=v,p[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],e[9]=n[9],e[10]=n[10],e[11]=n[11],e[12]=n[12],e[13]=n[13],e[14]=n[14],e[15]=n[15],this}copyPosition(t){let e=this.elements,n=t.elements;return e[12]=n[12],e[13]=n[13],e[14]=n[14],this}setFromMatrix3(t){let e=t.elements;return this.set(e[0],e[3],e[6],0,e[1],e[4],e[7],0,e[2],e[5],e[8],0,0,0,0,1),this}extractBasis(t,e,n){return this.determinantAffine()===0?(t.set(1,0,0),e.set(0,1,0),n.set(0,0,1),this):(t.setFromMatrixColumn(this,0),e.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(t,e,n){return this.set(t.x,e.x,n.x,0,t.y,e.y,n.y,0,t.z,e.z,n.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let e=this.elements,n=t.elements,r=1/vr.setFromMatrixColumn(t,0).length(),s=1/vr.setFromMatrixColumn(t,1).length(),o=1/vr.setFromMatrixColumn(t,2).length();return e[0]=n[0]*r,e[1]=n[1]*r,e[2]=n[2]*r,e[3]=0,e[4]=n[4]*s,e[5]=n[5]*s,e[6]=n[6]*s,e[7]=0,e[8]=n[8]*o,e[9]=n[9]*o,e[10]=n[10]*o,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromEuler(t){let e=this.elements,n=t.x,r=t.y,s=t.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(r),c=Math.sin(r),h=Math.cos(s),u=Math.sin(s);if(t.order==="XYZ"){let d=o*h,f=o*u,g=a*h,v=a*u;e[0]=l*h,e[4]=-l*u,e[8]=c,e[1]=f+g*c,e[5]=d-v*c,e[9]=-a*l,e[2]=v-d*c,e[6]=g+f*c,e[10]=o*l}else if(t.order==="YXZ"){let d=l*h,f=l*u,g=c*h,v=c*u;e[0]=d+v*a,e[4]=g*a-f,e[8]=o*c,e[1]=o*u,e[5]=o*h,e[9]=-a,e[2]=f*a-g,e[6]=v+d*a,e[10]=o*l}else if(t.order==="ZXY"){let d=l*h,f=l*u,g=c*h,v=c*u;e[0]=d-v*a,e[4]=-o*u,e[8]=g+f*a,e[1]=f+g*a,e[5]=o*h,e[9]=v-d*a,e[2]=-o*c,e[6]=a,e[10]=o*l}else if(t.order==="ZYX"){let d=o*h,f=o*u,g=a*h,v=a*u;e[0]=l*h,e[4]=g*c-f,e[8]=d*c+v,e[1]=l*u,e[5]=v*c+d,e[9]=f*c-g,e[2]=-c,e[6]=a*l,e[10]=o*l}else if(t.order==="YZX"){let d=o*l,f=o*c,g=a*l,v=a*c;e[0]=l*h,e[4]=v-d*u,e[8]=g*u+f,e[1]=u,e[5]=o*h,e[9]=-a*h,e[2]=-c*h,e[6]=f*u+g,e[10]=d-v*u}else if(t.order==="XZY"){let d=o*l,f=o*c,g=a*l,v=a*c;e[0]=l*h,e[4]=-u,e[8]=c*h,e[1]=d*u+v,e[5]=o*h,e[9]=f*u-g,e[2]=g*u-f,e[6]=a*h,e[10]=v*u+d}return e[3]=0,e[7]=0,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromQuaternion(t){return this.compose(Z0,t,K0)}lookAt(t,e,n){let r=this.elements;return an.subVectors(t,e),an.lengthSq()===0&&(an.z=1),an.normalize(),Mi.crossVectors(n,an),Mi.lengthSq()===0&&(Math.abs(n.z)===1?an.x+=1e-4:an.z+=1e-4,an.normalize(),Mi.crossVectors(n,an)),Mi.normalize(),Bo.crossVectors(an,Mi),r[0]=Mi.x,r[4]=Bo.x,r[8]=an.x,r[1]=Mi.y,r[5]=Bo.y,r[9]=an.y,r[2]=Mi.z,r[6]=Bo.z,r[10]=an.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,s=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],u=n[5],d=n[9],f=n[13],g=n[2],v=n[6],m=n[10],p=n[14],y=n[3],E=n[7],w=n[11],T=n[15],_=r[0],x=r[4],M=r[8],P=r[12],C=r[1],U=r[5],L=r[9],N=r[13],F=r[2],z=r[6],G=r[10],k=r[14],Y=r[3],W=r[7],K=r[11],st=r[15];return s[0]=o*_+a*C+l*F+c*Y,s[4]=o*x+a*U+l*z+c*W,s[8]=o*M+a*L+l*G+c*K,s[12]=o*P+a*N+l*k+c*st,s[1]=h*_+u*C+d*F+f*Y,s[5]=h*x+u*U+d*z+f*W,s[9]=h*M+u*L+d*G+f*K,s[13]=h*P+u*N+d*k+f*st,s[2]=g*_+v*C+m*F+p*Y,s[6]=g*x+v*U+m*z+p*W,s[10]=g*M+v*L+m*G+p*K,s[14]=g*P+v*N+m*k+p*st,s[3]=y*_+E*C+w*F+T*Y,s[7]=y*x+E*U+w*z+T*W,s[11]=y*M+E*L+w*G+T*K,s[15]=y*P+E*N+w*k+T*st,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[4]*=t,e[8]*=t,e[12]*=t,e[1]*=t,e[5]*=t,e[9]*=t,e[13]*=t,e[2]*=t,e[6]*=t,e[10]*=t,e[14]*=t,e[3]*=t,e[7]*=t,e[11]*=t,e[15]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[4],r=t[8],s=t[12],o=t[1],a=t[5],l=t[9],c=t[13],h=t[2],u=t[6],d=t[10],f=t[14],g=t[3],v=t[7],m=t[11],p=t[15],y=l*f-c*d,E=a*f-c*u,w=a*d-l*u,T=o*f-c*h,_=o*d-l*h,x=o*u-a*h;return e*(v*y-m*E+p*w)-n*(g*y-m*T+p*_)+r*(g*E-v*T+p*x)-s*(g*w-v*_+m*x)}determinantAffine(){let t=this.elements,e=t[0],n=t[4],r=t[8],s=t[1],o=t[5],a=t[9],l=t[2],c=t[6],h=t[10];return e*(o*h-a*c)-n*(s*h-a*l)+r*(s*c-o*l)}transpose(){let t=this.elements,e;return e=t[1],t[1]=t[4],t[4]=e,e=t[2],t[2]=t[8],t[8]=e,e=t[6],t[6]=t[9],t[9]=e,e=t[3],t[3]=t[12],t[12]=e,e=t[7],t[7]=t[13],t[13]=e,e=t[11],t[11]=t[14],t[14]=e,this}setPosition(t,e,n){let r=this.elements;return t.isVector3?(r[12]=t.x,r[13]=t.y,r[14]=t.z):(r[12]=t,r[13]=e,r[14]=n),this}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8],u=t[9],d=t[10],f=t[11],g=t[12],v=t[13],m=t[14],p=t[15],y=e*a-n*o,E=e*l-r*o,w=e*c-s*o,T=n*l-r*a,_=n*c-s*a,x=r*c-s*l,M=h*v-u*g,P=h*m-d*g,C=h*p-f*g,U=u*m-d*v,L=u*p-f*v,N=d*p-f*m,F=y*N-E*L+w*U+T*C-_*P+x*M;if(F===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let z=1/F;return t[0]=(a*N-l*L+c*U)*z,t[1]=(r*L-n*N-s*U)*z,t[2]=(v*x-m*_+p*T)*z,t[3]=(d*_-u*x-f*T)*z,t[4]=(l*C-o*N-c*P)*z,t[5]=(e*N-r*C+s*P)*z,t[6]=(m*w-g*x-p*E)*z,t[7]=(h*x-d*w+f*E)*z,t[8]=(o*L-a*C+c*M)*z,t[9]=(n*C-e*L-s*M)*z,t[10]=(g*_-v*w+p*y)*z,t[11]=(u*w-h*_-f*y)*z,t[12]=(a*P-o*U-l*M)*z,t[13]=(e*U-n*P+r*M)*z,t[14]=(v*E-g*T-m*y)*z,t[15]=(h*T-u*E+d*y)*z,this}scale(t){let e=this.elements,n=t.x,r=t.y,s=t.z;return e[0]*=n,e[4]*=r,e[8]*=s,e[1]*=n,e[5]*=r,e[9]*=s,e[2]*=n,e[6]*=r,e[10]*=s,e[3]*=n,e[7]*=r,e[11]*=s,this}getMaxScaleOnAxis(){let t=this.elements,e=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],n=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],r=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(e,n,r))}makeTranslation(t,e,n){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,e,0,0,1,n,0,0,0,1),this}makeRotationX(t){let e=Math.cos(t),n=Math.sin(t);return this.set(1,0,0,0,0,e,-n,0,0,n,e,0,0,0,0,1),this}makeRotationY(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,0,n,0,0,1,0,0,-n,0,e,0,0,0,0,1),this}makeRotationZ(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,0,n,e,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,e){let n=Math.cos(e),r=Math.sin(e),s=1-n,o=t.x,a=t.y,l=t.z,c=s*o,h=s*a;return this.set(c*o+n,c*a-r*l,c*l+r*a,0,c*a+r*l,h*a+n,h*l-r*o,0,c*l-r*a,h*l+r*o,s*l*l+n,0,0,0,0,1),this}makeScale(t,e,n){return this.set(t,0,0,0,0,e,0,0,0,0,n,0,0,0,0,1),this}makeShear(t,e,n,r,s,o){return this.set(1,n,s,0,t,1,o,0,e,r,1,0,0,0,0,1),this}compose(t,e,n){let r=this.elements,s=e._x,o=e._y,a=e._z,l=e._w,c=s+s,h=o+o,u=a+a,d=s*c,f=s*h,g=s*u,v=o*h,m=o*u,p=a*u,y=l*c,E=l*h,w=l*u,T=n.x,_=n.y,x=n.z;return r[0]=(1-(v+p))*T,r[1]=(f+w)*T,r[2]=(g-E)*T,r[3]=0,r[4]=(f-w)*_,r[5]=(1-(d+p))*_,r[6]=(m+y)*_,r[7]=0,r[8]=(g+E)*x,r[9]=(m-y)*x,r[10]=(1-(d+v))*x,r[11]=0,r[12]=t.x,r[13]=t.y,r[14]=t.z,r[15]=1,this}decompose(t,e,n){let r=this.elements;t.x=r[12],t.y=r[13],t.z=r[14];let s=this.determinantAffine();if(s===0)return n.set(1,1,1),e.identity(),this;let o=vr.set(r[0],r[1],r[2]).length(),a=vr.set(r[4],r[5],r[6]).length(),l=vr.set(r[8],r[9],r[10]).length();s<0&&(o=-o),Cn.copy(this);let c=1/o,h=1/a,u=1/l;return Cn.elements[0]*=c,Cn.elements[1]*=c,Cn.elements[2]*=c,Cn.elements[4]*=h,Cn.elements[5]*=h,Cn.elements[6]*=h,Cn.elements[8]*=u,Cn.elements[9]*=u,Cn.elements[10]*=u,e.setFromRotationMatrix(Cn),n.x=o,n.y=a,n.z=l,this}makePerspective(t,e,n,r,s,o,a=_n,l=!1){let c=this.elements,h=2*s/(e-t),u=2*s/(n-r),d=(e+t)/(e-t),f=(n+r)/(n-r),g,v;if(l)g=s/(o-s),v=o*s/(o-s);else if(a===_n)g=-(o+s)/(o-s),v=-2*o*s/(o-s);else if(a===Us)g=-o/(o-s),v=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=g,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(t,e,n,r,s,o,a=_n,l=!1){let c=this.elements,h=2/(e-t),u=2/(n-r),d=-(e+t)/(e-t),f=-(n+r)/(n-r),g,v;if(l)g=1/(o-s),v=o/(o-s);else if(a===_n)g=-2/(o-s),v=-(o+s)/(o-s);else if(a===Us)g=-1/(o-s),v=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=g,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<16;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<16;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t[e+9]=n[9],t[e+10]=n[10],t[e+11]=n[11],t[e+12]=n[12],t[e+13]=n[13],t[e+14]=n[14],t[e+15]=n[15],t}},vr=new D,Cn=new jt,Z0=new D(0,0,0),K0=new D(1,1,1),Mi=new D,Bo=new D,an=new D,Kd=new jt,jd=new we,Ti=class i{constructor(t=0,e=0,n=0,r=i.DEFAULT_ORDER){this.isEuler=!0,this._x=t,this._y=e,this._z=n,this._order=r}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get order(){return this._order}set order(t){this._order=t,this._onChangeCallback()}set(t,e,n,r=this._order){return this._x=t,this._y=e,this._z=n,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(t){return this._x=t._x,this._y=t._y,this._z=t._z,this._order=t._order,this._onChangeCallback(),this}setFromRotationMatrix(t,e=this._order,n=!0){let r=t.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],h=r[9],u=r[2],d=r[6],f=r[10];switch(e){case"XYZ":this._y=Math.asin(Xt(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Xt(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,s),this._z=0);break;case"ZXY":this._x=Math.asin(Xt(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Xt(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Xt(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,s)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Xt(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Lt("Euler: .setFromRotationMatrix() encountered an unknown order: "+e)}return this._order=e,n===!0&&this._onChangeCallback(),this}setFromQuaternion(t,e,n){return Kd.makeRotationFromQuaternion(t),this.setFromRotationMatrix(Kd,e,n)}setFromVector3(t,e=this._order){return this.set(t.x,t.y,t.z,e)}reorder(t){return jd.setFromEuler(this),this.setFromQuaternion(jd,t)}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._order===this._order}fromArray(t){return this._x=t[0],this._y=t[1],this._z=t[2],t[3]!==void 0&&(this._order=t[3]),this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._order,t}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Ti.DEFAULT_ORDER="XYZ";var Dr=class{constructor(){this.mask=1}set(t){this.mask=(1<<t|0)>>>0}enable(t){this.mask|=1<<t|0}enableAll(){this.mask=-1}toggle(t){this.mask^=1<<t|0}disable(t){this.mask&=~(1<<t|0)}disableAll(){this.mask=0}test(t){return(this.mask&t.mask)!==0}isEnabled(t){return(this.mask&(1<<t|0))!==0}},j0=0,Jd=new D,yr=new we,si=new jt,ko=new D,Es=new D,J0=new D,Q0=new we,Qd=new D(1,0,0),tf=new D(0,1,0),ef=new D(0,0,1),nf={type:"added"},tx={type:"removed"},_r={type:"childadded",child:null},eh={type:"childremoved",child:null},nh=!0,ih=!0,bn=class i extends Ln{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:j0++}),this.uuid=Xr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let t=new D,e=new Ti,n=new we,r=new D(1,1,1);function s(){n.setFromEuler(e,!1)}function o(){e.setFromQuaternion(n,void 0,!1)}e._onChange(s),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:t},rotation:{configurable:!0,enumerable:!0,value:e},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new jt},normalMatrix:{value:new kt}}),this.matrix=new jt,this.matrixWorld=new jt,this.matrixAutoUpdate=nh,this.matrixWorldAutoUpdate=ih,this.matrixWorldNeedsUpdate=!1,this.layers=new Dr,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(t){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(t),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(t){return this.quaternion.premultiply(t),this}setRotationFromAxisAngle(t,e){this.quaternion.setFromAxisAngle(t,e)}setRotationFromEuler(t){this.quaternion.setFromEuler(t,!0)}setRotationFromMatrix(t){this.quaternion.setFromRotationMatrix(t)}setRotationFromQuaternion(t){this.quaternion.copy(t)}rotateOnAxis(t,e){return yr.setFromAxisAngle(t,e),this.quaternion.multiply(yr),this}rotateOnWorldAxis(t,e){return yr.setFromAxisAngle(t,e),this.quaternion.premultiply(yr),this}rotateX(t){return this.rotateOnAxis(Qd,t)}rotateY(t){return this.rotateOnAxis(tf,t)}rotateZ(t){return this.rotateOnAxis(ef,t)}translateOnAxis(t,e){return Jd.copy(t).applyQuaternion(this.quaternion),this.position.add(Jd.multiplyScalar(e)),this}translateX(t){return this.translateOnAxis(Qd,t)}translateY(t){return this.translateOnAxis(tf,t)}translateZ(t){return this.translateOnAxis(ef,t)}localToWorld(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(this.matrixWorld)}worldToLocal(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(si.copy(this.matrixWorld).invert())}lookAt(t,e,n){t.isVector3?ko.copy(t):ko.set(t,e,n);let r=this.parent;this.updateWorldMatrix(!0,!1),Es.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?si.lookAt(Es,ko,this.up):si.lookAt(ko,Es,this.up),this.quaternion.setFromRotationMatrix(si),r&&(si.extractRotation(r.matrixWorld),yr.setFromRotationMatrix(si),this.quaternion.premultiply(yr.invert()))}add(t){if(arguments.length>1){for(let e=0;e<arguments.length;e++)this.add(arguments[e]);return this}return t===this?(Nt("Object3D.add: object can't be added as a child of itself.",t),this):(t&&t.isObject3D?(t.removeFromParent(),t.parent=this,this.children.push(t),t.dispatchEvent(nf),_r.child=t,this.dispatchEvent(_r),_r.child=null):Nt("Object3D.add: object not an instance of THREE.Object3D.",t),this)}remove(t){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let e=this.children.indexOf(t);return e!==-1&&(t.parent=null,this.children.splice(e,1),t.dispatchEvent(tx),eh.child=t,this.dispatchEvent(eh),eh.child=null),this}removeFromParent(){let t=this.parent;return t!==null&&t.remove(this),this}clear(){return this.remove(...this.children)}attach(t){return this.updateWorldMatrix(!0,!1),si.copy(this.matrixWorld).invert(),t.parent!==null&&(t.parent.updateWorldMatrix(!0,!1),si.multiply(t.parent.matrixWorld)),t.applyMatrix4(si),t.removeFromParent(),t.parent=this,this.children.push(t),t.updateWorldMatrix(!1,!0),t.dispatchEvent(nf),_r.child=t,this.dispatchEvent(_r),_r.child=null,this}getObjectById(t){return this.getObjectByProperty("id",t)}getObjectByName(t){return this.getObjectByProperty("name",t)}getObjectByProperty(t,e){if(this[t]===e)return this;for(let n=0,r=this.children.length;n<r;n++){let o=this.children[n].getObjectByProperty(t,e);if(o!==void 0)return o}}getObjectsByProperty(t,e,n=[]){this[t]===e&&n.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(t,e,n);return n}getWorldPosition(t){return this.updateWorldMatrix(!0,!1),t.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Es,t,J0),t}getWorldScale(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Es,Q0,t),t}getWorldDirection(t){this.updateWorldMatrix(!0,!1);let e=this.matrixWorld.elements;return t.set(e[8],e[9],e[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(t){t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverse(t)}traverseVisible(t){if(this.visible===!1)return;t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverseVisible(t)}traverseAncestors(t){let e=this.parent;e!==null&&(t(e),e.traverseAncestors(t))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let t=this.pivot;if(t!==null){let e=t.x,n=t.y,r=t.z,s=this.matrix.elements;s[12]+=e-s[0]*e-s[4]*n-s[8]*r,s[13]+=n-s[1]*e-s[5]*n-s[9]*r,s[14]+=r-s[2]*e-s[6]*n-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(t){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||t)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,t=!0);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].updateMatrixWorld(t)}updateWorldMatrix(t,e,n=!1){let r=this.parent;if(t===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),e===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(t){let e=t===void 0||typeof t=="string",n={};e&&(t={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(t))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(t),r.indirectTexture=this._indirectTexture.toJSON(t),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(t)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(t)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(t).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(t).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(t.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];s(t.shapes,u)}else s(t.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(t.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(t.materials,this.material[l]));r.material=a}else r.material=s(t.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(t).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(t.animations,l))}}if(e){let a=o(t.geometries),l=o(t.materials),c=o(t.textures),h=o(t.images),u=o(t.shapes),d=o(t.skeletons),f=o(t.animations),g=o(t.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),u.length>0&&(n.shapes=u),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),g.length>0&&(n.nodes=g)}return n.object=r,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(t){return new this.constructor().copy(this,t)}copy(t,e=!0){if(this.name=t.name,this.up.copy(t.up),this.position.copy(t.position),this.rotation.order=t.rotation.order,this.quaternion.copy(t.quaternion),this.scale.copy(t.scale),this.pivot=t.pivot!==null?t.pivot.clone():null,this.matrix.copy(t.matrix),this.matrixWorld.copy(t.matrixWorld),this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrixWorldAutoUpdate=t.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=t.matrixWorldNeedsUpdate,this.layers.mask=t.layers.mask,this.visible=t.visible,this.castShadow=t.castShadow,this.receiveShadow=t.receiveShadow,this.frustumCulled=t.frustumCulled,this.renderOrder=t.renderOrder,this.static=t.static,this.animations=t.animations.slice(),this.userData=JSON.parse(JSON.stringify(t.userData)),e===!0)for(let n=0;n<t.children.length;n++){let r=t.children[n];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),nh}static set DEFAULT_MATRIX_AUTO_UPDATE(t){Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),nh=t}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),ih}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(t){Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),ih=t}};bn.DEFAULT_UP=new D(0,1,0);var qe=class extends bn{constructor(){super(),this.isGroup=!0,this.type="Group"}},ex={type:"move"},Ur=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new qe,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new qe,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new D,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new D),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new qe,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new D,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new D,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(t){return this._targetRay!==null&&this._targetRay.dispatchEvent(t),this._grip!==null&&this._grip.dispatchEvent(t),this._hand!==null&&this._hand.dispatchEvent(t),this}connect(t){if(t&&t.hand){let e=this._hand;if(e)for(let n of t.hand.values())this._getHandJoint(e,n)}return this.dispatchEvent({type:"connected",data:t}),this}disconnect(t){return this.dispatchEvent({type:"disconnected",data:t}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(t,e,n){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(t&&e.session.visibilityState!=="visible-blurred"){if(c&&t.hand){o=!0;for(let v of t.hand.values()){let m=e.getJointPose(v,n),p=this._getHandJoint(c,v);m!==null&&(p.matrix.fromArray(m.transform.matrix),p.matrix.decompose(p.position,p.quaternion,p.scale),p.matrixWorldNeedsUpdate=!0,p.jointRadius=m.radius),p.visible=m!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),f=.02,g=.005;c.inputState.pinching&&d>f+g?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:t.handedness,target:this})):!c.inputState.pinching&&d<=f-g&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:t.handedness,target:this}))}else l!==null&&t.gripSpace&&(s=e.getPose(t.gripSpace,n),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:t,target:this})));a!==null&&(r=e.getPose(t.targetRaySpace,n),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(ex)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(t,e){if(t.joints[e.jointName]===void 0){let n=new qe;n.matrixAutoUpdate=!1,n.visible=!1,t.joints[e.jointName]=n,t.add(n)}return t.joints[e.jointName]}},cp={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Rn={h:0,s:0,l:0},Xi={h:0,s:0,l:0};function rh(i,t,e){return e<0&&(e+=1),e>1&&(e-=1),e<1/6?i+(t-i)*6*e:e<1/2?t:e<2/3?i+(t-i)*6*(2/3-e):i}var $t=class{constructor(t,e,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(t,e,n)}set(t,e,n){if(e===void 0&&n===void 0){let r=t;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(t,e,n);return this}setScalar(t){return this.r=t,this.g=t,this.b=t,this}setHex(t,e=Ke){return t=Math.floor(t),this.r=(t>>16&255)/255,this.g=(t>>8&255)/255,this.b=(t&255)/255,Zt.colorSpaceToWorking(this,e),this}setRGB(t,e,n,r=Zt.workingColorSpace){return this.r=t,this.g=e,this.b=n,Zt.colorSpaceToWorking(this,r),this}setHSL(t,e,n,r=Zt.workingColorSpace){if(t=nu(t,1),e=Xt(e,0,1),n=Xt(n,0,1),e===0)this.r=this.g=this.b=n;else{let s=n<=.5?n*(1+e):n+e-n*e,o=2*n-s;this.r=rh(o,s,t+1/3),this.g=rh(o,s,t),this.b=rh(o,s,t-1/3)}return Zt.colorSpaceToWorking(this,r),this}setStyle(t,e=Ke){function n(s){s!==void 0&&parseFloat(s)<1&&Lt("Color: Alpha component of "+t+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(t)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,e);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,e);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,e);break;default:Lt("Color: Unknown color model "+t)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(t)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,e);if(o===6)return this.setHex(parseInt(s,16),e);Lt("Color: Invalid hex color "+t)}else if(t&&t.length>0)return this.setColorName(t,e);return this}setColorName(t,e=Ke){let n=cp[t.toLowerCase()];return n!==void 0?this.setHex(n,e):Lt("Color: Unknown color "+t),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(t){return this.r=t.r,this.g=t.g,this.b=t.b,this}copySRGBToLinear(t){return this.r=hi(t.r),this.g=hi(t.g),this.b=hi(t.b),this}copyLinearToSRGB(t){return this.r=Pr(t.r),this.g=Pr(t.g),this.b=Pr(t.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(t=Ke){return Zt.workingToColorSpace(Xe.copy(this),t),Math.round(Xt(Xe.r*255,0,255))*65536+Math.round(Xt(Xe.g*255,0,255))*256+Math.round(Xt(Xe.b*255,0,255))}getHexString(t=Ke){return("000000"+this.getHex(t).toString(16)).slice(-6)}getHSL(t,e=Zt.workingColorSpace){Zt.workingToColorSpace(Xe.copy(this),e);let n=Xe.r,r=Xe.g,s=Xe.b,o=Math.max(n,r,s),a=Math.min(n,r,s),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case n:l=(r-s)/u+(r<s?6:0);break;case r:l=(s-n)/u+2;break;case s:l=(n-r)/u+4;break}l/=6}return t.h=l,t.s=c,t.l=h,t}getRGB(t,e=Zt.workingColorSpace){return Zt.workingToColorSpace(Xe.copy(this),e),t.r=Xe.r,t.g=Xe.g,t.b=Xe.b,t}getStyle(t=Ke){Zt.workingToColorSpace(Xe.copy(this),t);let e=Xe.r,n=Xe.g,r=Xe.b;return t!==Ke?`color(${t} ${e.toFixed(3)} ${n.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(e*255)},${Math.round(n*255)},${Math.round(r*255)})`}offsetHSL(t,e,n){return this.getHSL(Rn),this.setHSL(Rn.h+t,Rn.s+e,Rn.l+n)}add(t){return this.r+=t.r,this.g+=t.g,this.b+=t.b,this}addColors(t,e){return this.r=t.r+e.r,this.g=t.g+e.g,this.b=t.b+e.b,this}addScalar(t){return this.r+=t,this.g+=t,this.b+=t,this}sub(t){return this.r=Math.max(0,this.r-t.r),this.g=Math.max(0,this.g-t.g),this.b=Math.max(0,this.b-t.b),this}multiply(t){return this.r*=t.r,this.g*=t.g,this.b*=t.b,this}multiplyScalar(t){return this.r*=t,this.g*=t,this.b*=t,this}lerp(t,e){return this.r+=(t.r-this.r)*e,this.g+=(t.g-this.g)*e,this.b+=(t.b-this.b)*e,this}lerpColors(t,e,n){return this.r=t.r+(e.r-t.r)*n,this.g=t.g+(e.g-t.g)*n,this.b=t.b+(e.b-t.b)*n,this}lerpHSL(t,e){this.getHSL(Rn),t.getHSL(Xi),Rn.s===0&&(Rn.h=Xi.h),Xi.s===0&&(Xi.h=Rn.h);let n=Is(Rn.h,Xi.h,e),r=Is(Rn.s,Xi.s,e),s=Is(Rn.l,Xi.l,e);return this.setHSL(n,r,s),this}setFromVector3(t){return this.r=t.x,this.g=t.y,this.b=t.z,this}applyMatrix3(t){let e=this.r,n=this.g,r=this.b,s=t.elements;return this.r=s[0]*e+s[3]*n+s[6]*r,this.g=s[1]*e+s[4]*n+s[7]*r,this.b=s[2]*e+s[5]*n+s[8]*r,this}equals(t){return t.r===this.r&&t.g===this.g&&t.b===this.b}fromArray(t,e=0){return this.r=t[e],this.g=t[e+1],this.b=t[e+2],this}toArray(t=[],e=0){return t[e]=this.r,t[e+1]=this.g,t[e+2]=this.b,t}fromBufferAttribute(t,e){return this.r=t.getX(e),this.g=t.getY(e),this.b=t.getZ(e),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Xe=new $t;$t.NAMES=cp;var Bs=class extends bn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Ti,this.environmentIntensity=1,this.environmentRotation=new Ti,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(t,e){return super.copy(t,e),this.background=t.background!==null?t.background.clone():null,this.environment=t.environment!==null?t.environment.clone():null,this.fog=t.fog!==null?t.fog.clone():null,this.backgroundBlurriness=t.backgroundBlurriness,this.backgroundIntensity=t.backgroundIntensity,this.backgroundRotation.copy(t.backgroundRotation),this.environmentIntensity=t.environmentIntensity,this.environmentRotation.copy(t.environmentRotation),this.overrideMaterial=t.overrideMaterial!==null?t.overrideMaterial.clone():null,this.matrixAutoUpdate=t.matrixAutoUpdate,this}toJSON(t){let e=super.toJSON(t);return this.fog!==null&&(e.object.fog=this.fog.toJSON()),e.object.backgroundBlurriness=this.backgroundBlurriness,e.object.backgroundIntensity=this.backgroundIntensity,e.object.backgroundRotation=this.backgroundRotation.toArray(),e.object.environmentIntensity=this.environmentIntensity,e.object.environmentRotation=this.environmentRotation.toArray(),e}},Pn=new D,oi=new D,sh=new D,ai=new D,br=new D,Mr=new D,rf=new D,oh=new D,ah=new D,lh=new D,ch=new ce,hh=new ce,uh=new ce,ks=class i{constructor(t=new D,e=new D,n=new D){this.a=t,this.b=e,this.c=n}static getNormal(t,e,n,r){r.subVectors(n,e),Pn.subVectors(t,e),r.cross(Pn);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(t,e,n,r,s){Pn.subVectors(r,e),oi.subVectors(n,e),sh.subVectors(t,e);let o=Pn.dot(Pn),a=Pn.dot(oi),l=Pn.dot(sh),c=oi.dot(oi),h=oi.dot(sh),u=o*c-a*a;if(u===0)return s.set(0,0,0),null;let d=1/u,f=(c*l-a*h)*d,g=(o*h-a*l)*d;return s.set(1-f-g,g,f)}static containsPoint(t,e,n,r){return this.getBarycoord(t,e,n,r,ai)===null?!1:ai.x>=0&&ai.y>=0&&ai.x+ai.y<=1}static getInterpolation(t,e,n,r,s,o,a,l){return this.getBarycoord(t,e,n,r,ai)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,ai.x),l.addScaledVector(o,ai.y),l.addScaledVector(a,ai.z),l)}static getInterpolatedAttribute(t,e,n,r,s,o){return ch.setScalar(0),hh.setScalar(0),uh.setScalar(0),ch.fromBufferAttribute(t,e),hh.fromBufferAttribute(t,n),uh.fromBufferAttribute(t,r),o.setScalar(0),o.addScaledVector(ch,s.x),o.addScaledVector(hh,s.y),o.addScaledVector(uh,s.z),o}static isFrontFacing(t,e,n,r){return Pn.subVectors(n,e),oi.subVectors(t,e),Pn.cross(oi).dot(r)<0}set(t,e,n){return this.a.copy(t),this.b.copy(e),this.c.copy(n),this}setFromPointsAndIndices(t,e,n,r){return this.a.copy(t[e]),this.b.copy(t[n]),this.c.copy(t[r]),this}setFromAttributeAndIndices(t,e,n,r){return this.a.fromBufferAttribute(t,e),this.b.fromBufferAttribute(t,n),this.c.fromBufferAttribute(t,r),this}clone(){return new this.constructor().copy(this)}copy(t){return this.a.copy(t.a),this.b.copy(t.b),this.c.copy(t.c),this}getArea(){return Pn.subVectors(this.c,this.b),oi.subVectors(this.a,this.b),Pn.cross(oi).length()*.5}getMidpoint(t){return t.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(t){return i.getNormal(this.a,this.b,this.c,t)}getPlane(t){return t.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(t,e){return i.getBarycoord(t,this.a,this.b,this.c,e)}getInterpolation(t,e,n,r,s){return i.getInterpolation(t,this.a,this.b,this.c,e,n,r,s)}containsPoint(t){return i.containsPoint(t,this.a,this.b,this.c)}isFrontFacing(t){return i.isFrontFacing(this.a,this.b,this.c,t)}intersectsBox(t){return t.intersectsTriangle(this)}closestPointToPoint(t,e){let n=this.a,r=this.b,s=this.c,o,a;br.subVectors(r,n),Mr.subVectors(s,n),oh.subVectors(t,n);let l=br.dot(oh),c=Mr.dot(oh);if(l<=0&&c<=0)return e.copy(n);ah.subVectors(t,r);let h=br.dot(ah),u=Mr.dot(ah);if(h>=0&&u<=h)return e.copy(r);let d=l*u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),e.copy(n).addScaledVector(br,o);lh.subVectors(t,s);let f=br.dot(lh),g=Mr.dot(lh);if(g>=0&&f<=g)return e.copy(s);let v=f*c-l*g;if(v<=0&&c>=0&&g<=0)return a=c/(c-g),e.copy(n).addScaledVector(Mr,a);let m=h*g-f*u;if(m<=0&&u-h>=0&&f-g>=0)return rf.subVectors(s,r),a=(u-h)/(u-h+(f-g)),e.copy(r).addScaledVector(rf,a);let p=1/(m+v+d);return o=v*p,a=d*p,e.copy(n).addScaledVector(br,o).addScaledVector(Mr,a)}equals(t){return t.a.equals(this.a)&&t.b.equals(this.b)&&t.c.equals(this.c)}},hn=class{constructor(t=new D(1/0,1/0,1/0),e=new D(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=t,this.max=e}set(t,e){return this.min.copy(t),this.max.copy(e),this}setFromArray(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e+=3)this.expandByPoint(In.fromArray(t,e));return this}setFromBufferAttribute(t){this.makeEmpty();for(let e=0,n=t.count;e<n;e++)this.expandByPoint(In.fromBufferAttribute(t,e));return this}setFromPoints(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e++)this.expandByPoint(t[e]);return this}setFromCenterAndSize(t,e){let n=In.copy(e).multiplyScalar(.5);return this.min.copy(t).sub(n),this.max.copy(t).add(n),this}setFromObject(t,e=!1){return this.makeEmpty(),this.expandByObject(t,e)}clone(){return new this.constructor().copy(this)}copy(t){return this.min.copy(t.min),this.max.copy(t.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(t){return this.isEmpty()?t.set(0,0,0):t.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(t){return this.isEmpty()?t.set(0,0,0):t.subVectors(this.max,this.min)}expandByPoint(t){return this.min.min(t),this.max.max(t),this}expandByVector(t){return this.min.sub(t),this.max.add(t),this}expandByScalar(t){return this.min.addScalar(-t),this.max.addScalar(t),this}expandByObject(t,e=!1){t.updateWorldMatrix(!1,!1);let n=t.geometry;if(n!==void 0){let s=n.getAttribute("position");if(e===!0&&s!==void 0&&t.isInstancedMesh!==!0&&t.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)t.isMesh===!0?t.getVertexPosition(o,In):In.fromBufferAttribute(s,o),In.applyMatrix4(t.matrixWorld),this.expandByPoint(In);else t.boundingBox!==void 0?(t.boundingBox===null&&t.computeBoundingBox(),zo.copy(t.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),zo.copy(n.boundingBox)),zo.applyMatrix4(t.matrixWorld),this.union(zo)}let r=t.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],e);return this}containsPoint(t){return t.x>=this.min.x&&t.x<=this.max.x&&t.y>=this.min.y&&t.y<=this.max.y&&t.z>=this.min.z&&t.z<=this.max.z}containsBox(t){return this.min.x<=t.min.x&&t.max.x<=this.max.x&&this.min.y<=t.min.y&&t.max.y<=this.max.y&&this.min.z<=t.min.z&&t.max.z<=this.max.z}getParameter(t,e){return e.set((t.x-this.min.x)/(this.max.x-this.min.x),(t.y-this.min.y)/(this.max.y-this.min.y),(t.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(t){return t.max.x>=this.min.x&&t.min.x<=this.max.x&&t.max.y>=this.min.y&&t.min.y<=this.max.y&&t.max.z>=this.min.z&&t.min.z<=this.max.z}intersectsSphere(t){return t.isEmpty()?!1:(this.clampPoint(t.center,In),In.distanceToSquared(t.center)<=t.radius*t.radius)}intersectsPlane(t){let e,n;return t.normal.x>0?(e=t.normal.x*this.min.x,n=t.normal.x*this.max.x):(e=t.normal.x*this.max.x,n=t.normal.x*this.min.x),t.normal.y>0?(e+=t.normal.y*this.min.y,n+=t.normal.y*this.max.y):(e+=t.normal.y*this.max.y,n+=t.normal.y*this.min.y),t.normal.z>0?(e+=t.normal.z*this.min.z,n+=t.normal.z*this.max.z):(e+=t.normal.z*this.max.z,n+=t.normal.z*this.min.z),e<=-t.constant&&n>=-t.constant}intersectsTriangle(t){if(this.isEmpty()||(this.getCenter(Ts),Vo.subVectors(this.max,Ts),Sr.subVectors(t.a,Ts),wr.subVectors(t.b,Ts),Er.subVectors(t.c,Ts),!dh(nx,Sr,wr,Er,Vo)))return!1;Si.subVectors(wr,Sr),wi.subVectors(Er,wr),qi.subVectors(Sr,Er);let e=[0,-Si.z,Si.y,0,-wi.z,wi.y,0,-qi.z,qi.y,Si.z,0,-Si.x,wi.z,0,-wi.x,qi.z,0,-qi.x,-Si.y,Si.x,0,-wi.y,wi.x,0,-qi.y,qi.x,0];return dh(e,Sr,wr,Er,Vo)?(Ho.crossVectors(Si,wi),e=[Ho.x,Ho.y,Ho.z],dh(e,Sr,wr,Er,Vo)):!1}clampPoint(t,e){return e.copy(t).clamp(this.min,this.max)}distanceToPoint(t){return this.clampPoint(t,In).distanceTo(t)}getBoundingSphere(t){return this.isEmpty()?t.makeEmpty():(this.getCenter(t.center),t.radius=this.getSize(In).length()*.5),t}intersect(t){return this.min.max(t.min),this.max.min(t.max),this.isEmpty()&&this.makeEmpty(),this}union(t){return this.min.min(t.min),this.max.max(t.max),this}applyMatrix4(t){return this.isEmpty()?this:(li[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(t),li[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(t),li[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(t),li[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(t),li[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(t),li[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(t),li[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(t),li[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(t),this.setFromPoints(li),this)}translate(t){return this.min.add(t),this.max.add(t),this}equals(t){return t.min.equals(this.min)&&t.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(t){return this.min.fromArray(t.min),this.max.fromArray(t.max),this}},li=[new D,new D,new D,new D,new D,new D,new D,new D],In=new D,zo=new hn,Sr=new D,wr=new D,Er=new D,Si=new D,wi=new D,qi=new D,Ts=new D,Vo=new D,Ho=new D,$i=new D,nx=[1,0,0,0,1,0,0,0,1];function dh(i,t,e,n,r){for(let s=0,o=i.length-3;s<=o;s+=3){$i.fromArray(i,s);let a=r.x*Math.abs($i.x)+r.y*Math.abs($i.y)+r.z*Math.abs($i.z),l=t.dot($i),c=e.dot($i),h=n.dot($i);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var Ae=new D,Go=new At,ix=0,tn=class extends Ln{constructor(t,e,n=!1){if(super(),Array.isArray(t))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:ix++}),this.name="",this.array=t,this.itemSize=e,this.count=t!==void 0?t.length/e:0,this.normalized=n,this.usage=np,this.updateRanges=[],this.gpuType=Mn,this.version=0,this._normalizationScale=t!==void 0?iu(t):void 0}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.name=t.name,this.array=new t.array.constructor(t.array),this.itemSize=t.itemSize,this.count=t.count,this.normalized=t.normalized,this.usage=t.usage,this.gpuType=t.gpuType,this._normalizationScale=t._normalizationScale,this}copyAt(t,e,n){t*=this.itemSize,n*=e.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[t+r]=e.array[n+r];return this}copyArray(t){return this.array.set(t),this}applyMatrix3(t){if(this.itemSize===2)for(let e=0,n=this.count;e<n;e++)Go.fromBufferAttribute(this,e),Go.applyMatrix3(t),this.setXY(e,Go.x,Go.y);else if(this.itemSize===3)for(let e=0,n=this.count;e<n;e++)Ae.fromBufferAttribute(this,e),Ae.applyMatrix3(t),this.setXYZ(e,Ae.x,Ae.y,Ae.z);return this}applyMatrix4(t){for(let e=0,n=this.count;e<n;e++)Ae.fromBufferAttribute(this,e),Ae.applyMatrix4(t),this.setXYZ(e,Ae.x,Ae.y,Ae.z);return this}applyNormalMatrix(t){for(let e=0,n=this.count;e<n;e++)Ae.fromBufferAttribute(this,e),Ae.applyNormalMatrix(t),this.setXYZ(e,Ae.x,Ae.y,Ae.z);return this}transformDirection(t){for(let e=0,n=this.count;e<n;e++)Ae.fromBufferAttribute(this,e),Ae.transformDirection(t),this.setXYZ(e,Ae.x,Ae.y,Ae.z);return this}set(t,e=0){return this.array.set(t,e),this}getComponent(t,e){let n=this.array[t*this.itemSize+e];return this.normalized&&(n=this._denormalize(n)),n}setComponent(t,e,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+e]=n,this}getX(t){let e=this.array[t*this.itemSize];return this.normalized&&(e=this._denormalize(e)),e}setX(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize]=e,this}getY(t){let e=this.array[t*this.itemSize+1];return this.normalized&&(e=this._denormalize(e)),e}setY(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+1]=e,this}getZ(t){let e=this.array[t*this.itemSize+2];return this.normalized&&(e=this._denormalize(e)),e}setZ(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+2]=e,this}getW(t){let e=this.array[t*this.itemSize+3];return this.normalized&&(e=this._denormalize(e)),e}setW(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+3]=e,this}setXY(t,e,n){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n)),this.array[t+0]=e,this.array[t+1]=n,this}setXYZ(t,e,n,r){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this}setXYZW(t,e,n,r,s){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r),s=this._normalize(s)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this.array[t+3]=s,this}onUpload(t){return this.onUploadCallback=t,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let t={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return t.name=this.name,t.usage=this.usage,t.gpuType=this.gpuType,t}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(t){let e=this._normalizationScale;return e!==void 0?Math.max(t/e,-1):ap(t,this.array)}_normalize(t){let e=this._normalizationScale;return e!==void 0?Math.round(t*e):lp(t,this.array)}};var zs=class extends tn{constructor(t,e,n){super(new Uint16Array(t),e,n)}};var Vs=class extends tn{constructor(t,e,n){super(new Uint32Array(t),e,n)}};var oe=class extends tn{constructor(t,e,n){super(new Float32Array(t),e,n)}},rx=new hn,As=new D,fh=new D,qn=class{constructor(t=new D,e=-1){this.isSphere=!0,this.center=t,this.radius=e}set(t,e){return this.center.copy(t),this.radius=e,this}setFromPoints(t,e){let n=this.center;e!==void 0?n.copy(e):rx.setFromPoints(t).getCenter(n);let r=0;for(let s=0,o=t.length;s<o;s++)r=Math.max(r,n.distanceToSquared(t[s]));return this.radius=Math.sqrt(r),this}copy(t){return this.center.copy(t.center),this.radius=t.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(t){return this.radius>=0&&t.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(t){return t.distanceTo(this.center)-this.radius}intersectsSphere(t){if(this.isEmpty()||t.isEmpty())return!1;let e=this.radius+t.radius;return t.center.distanceToSquared(this.center)<=e*e}intersectsBox(t){return t.intersectsSphere(this)}intersectsPlane(t){return Math.abs(t.distanceToPoint(this.center))<=this.radius}clampPoint(t,e){let n=this.center.distanceToSquared(t);return e.copy(t),n>this.radius*this.radius&&(e.sub(this.center).normalize(),e.multiplyScalar(this.radius).add(this.center)),e}getBoundingBox(t){return this.isEmpty()?(t.makeEmpty(),t):(t.set(this.center,this.center),t.expandByScalar(this.radius),t)}applyMatrix4(t){return this.center.applyMatrix4(t),this.radius=this.radius*t.getMaxScaleOnAxis(),this}translate(t){return this.center.add(t),this}expandByPoint(t){if(this.isEmpty())return this.center.copy(t),this.radius=0,this;As.subVectors(t,this.center);let e=As.lengthSq();if(e>this.radius*this.radius){let n=Math.sqrt(e),r=(n-this.radius)*.5;this.center.addScaledVector(As,r/n),this.radius+=r}return this}union(t){return t.isEmpty()?this:this.isEmpty()?(this.copy(t),this):(this.center.equals(t.center)===!0?this.radius=Math.max(this.radius,t.radius):(fh.subVectors(t.center,this.center).setLength(t.radius),this.expandByPoint(As.copy(t.center).add(fh)),this.expandByPoint(As.copy(t.center).sub(fh))),this)}equals(t){return t.center.equals(this.center)&&t.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(t){return this.radius=t.radius,this.center.fromArray(t.center),this}},sx=0,yn=new jt,ph=new bn,Tr=new D,ln=new hn,Cs=new hn,Vn=new D,Wo=new D,Xo=new D,Ce=class i extends Ln{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:sx++}),this.uuid=Xr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(t){return Array.isArray(t)?this.index=new(C0(t)?Vs:zs)(t,1):this.index=t,this}setIndirect(t,e=0){return this.indirect=t,this.indirectOffset=e,this}getIndirect(){return this.indirect}getAttribute(t){return this.attributes[t]}setAttribute(t,e){return this.attributes[t]=e,this}deleteAttribute(t){return delete this.attributes[t],this}hasAttribute(t){return this.attributes[t]!==void 0}addGroup(t,e,n=0){this.groups.push({start:t,count:e,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(t,e){this.drawRange.start=t,this.drawRange.count=e}applyMatrix4(t){let e=this.attributes.position;e!==void 0&&(e.applyMatrix4(t),e.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let s=new kt().getNormalMatrix(t);n.applyNormalMatrix(s),n.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(t),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(t){return yn.makeRotationFromQuaternion(t),this.applyMatrix4(yn),this}rotateX(t){return yn.makeRotationX(t),this.applyMatrix4(yn),this}rotateY(t){return yn.makeRotationY(t),this.applyMatrix4(yn),this}rotateZ(t){return yn.makeRotationZ(t),this.applyMatrix4(yn),this}translate(t,e,n){return yn.makeTranslation(t,e,n),this.applyMatrix4(yn),this}scale(t,e,n){return yn.makeScale(t,e,n),this.applyMatrix4(yn),this}lookAt(t){return ph.lookAt(t),ph.updateMatrix(),this.applyMatrix4(ph.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Tr).negate(),this.translate(Tr.x,Tr.y,Tr.z),this}setFromPoints(t){let e=this.getAttribute("position");if(e===void 0){let n=[];for(let r=0,s=t.length;r<s;r++){let o=t[r];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new oe(n,3))}else{let n=Math.min(t.length,e.count);for(let r=0;r<n;r++){let s=t[r];e.setXYZ(r,s.x,s.y,s.z||0)}t.length>e.count&&Lt("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),e.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new hn);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Nt("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new D(-1/0,-1/0,-1/0),new D(1/0,1/0,1/0));return}if(t!==void 0){if(this.boundingBox.setFromBufferAttribute(t),e)for(let n=0,r=e.length;n<r;n++){let s=e[n];ln.setFromBufferAttribute(s),this.morphTargetsRelative?(Wo.addVectors(this.boundingBox.min,ln.min),Xo.addVectors(this.boundingBox.max,ln.max),this.boundingBox.expandByPoint(Wo),this.boundingBox.expandByPoint(Xo)):(this.boundingBox.expandByPoint(ln.min),this.boundingBox.expandByPoint(ln.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Nt('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new qn);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Nt("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new D,1/0);return}if(t){let n=this.boundingSphere.center;if(ln.setFromBufferAttribute(t),e)for(let s=0,o=e.length;s<o;s++){let a=e[s];Cs.setFromBufferAttribute(a),this.morphTargetsRelative?(Wo.addVectors(ln.min,Cs.min),Xo.addVectors(ln.max,Cs.max),ln.expandByPoint(Wo),ln.expandByPoint(Xo)):(ln.expandByPoint(Cs.min),ln.expandByPoint(Cs.max))}ln.getCenter(n);let r=0;for(let s=0,o=t.count;s<o;s++)Vn.fromBufferAttribute(t,s),r=Math.max(r,n.distanceToSquared(Vn));if(e)for(let s=0,o=e.length;s<o;s++){let a=e[s],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Vn.fromBufferAttribute(a,c),l&&(Tr.fromBufferAttribute(t,c),Vn.add(Tr)),r=Math.max(r,n.distanceToSquared(Vn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&Nt('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let t=this.index,e=this.attributes;if(t===null||e.position===void 0||e.normal===void 0||e.uv===void 0){Nt("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=e.position,r=e.normal,s=e.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new tn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let P=0;P<n.count;P++)a[P]=new D,l[P]=new D;let h=new D,u=new D,d=new D,f=new At,g=new At,v=new At,m=new D,p=new D;function y(P,C,U){c[P]=c[C]=c[U]=1,h.fromBufferAttribute(n,P),u.fromBufferAttribute(n,C),d.fromBufferAttribute(n,U),f.fromBufferAttribute(s,P),g.fromBufferAttribute(s,C),v.fromBufferAttribute(s,U),u.sub(h),d.sub(h),g.sub(f),v.sub(f);let L=1/(g.x*v.y-v.x*g.y);isFinite(L)&&(m.copy(u).multiplyScalar(v.y).addScaledVector(d,-g.y).multiplyScalar(L),p.copy(d).multiplyScalar(g.x).addScaledVector(u,-v.x).multiplyScalar(L),a[P].add(m),a[C].add(m),a[U].add(m),l[P].add(p),l[C].add(p),l[U].add(p))}let E=this.groups;E.length===0&&(E=[{start:0,count:t.count}]);for(let P=0,C=E.length;P<C;++P){let U=E[P],L=U.start,N=U.count;for(let F=L,z=Math.min(t.count,L+N);F<z;F+=3)y(t.getX(F+0),t.getX(F+1),t.getX(F+2))}let w=new D,T=new D,_=new D,x=new D;function M(P){_.fromBufferAttribute(r,P),x.copy(_);let C=a[P];w.copy(C),w.sub(_.multiplyScalar(_.dot(C))).normalize(),w.lengthSq()===0&&(Math.abs(x.x)<.9?w.set(1,0,0):w.set(0,1,0),w.crossVectors(x,w).normalize()),T.crossVectors(x,C);let L=T.dot(l[P])<0?-1:1;o.setXYZW(P,w.x,w.y,w.z,L)}for(let P=0,C=n.count;P<C;++P)c[P]&&M(P);this._transformed=!0}computeVertexNormals(){let t=this.index,e=this.getAttribute("position");if(e!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==e.count)n=new tn(new Float32Array(e.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let r=new D,s=new D,o=new D,a=new D,l=new D,c=new D,h=new D,u=new D;if(t)for(let d=0,f=t.count;d<f;d+=3){let g=t.getX(d+0),v=t.getX(d+1),m=t.getX(d+2);r.fromBufferAttribute(e,g),s.fromBufferAttribute(e,v),o.fromBufferAttribute(e,m),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),a.fromBufferAttribute(n,g),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,m),a.add(h),l.add(h),c.add(h),n.setXYZ(g,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(m,c.x,c.y,c.z)}else for(let d=0,f=e.count;d<f;d+=3)r.fromBufferAttribute(e,d+0),s.fromBufferAttribute(e,d+1),o.fromBufferAttribute(e,d+2),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),n.setXYZ(d+0,h.x,h.y,h.z),n.setXYZ(d+1,h.x,h.y,h.z),n.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let t=this.attributes.normal;for(let e=0,n=t.count;e<n;e++)Vn.fromBufferAttribute(t,e),Vn.normalize(),t.setXYZ(e,Vn.x,Vn.y,Vn.z)}toNonIndexed(){function t(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),f=0,g=0;for(let v=0,m=l.length;v<m;v++){a.isInterleavedBufferAttribute?f=l[v]*a.data.stride+a.offset:f=l[v]*h;for(let p=0;p<h;p++)d[g++]=c[f++]}return new tn(d,h,u)}if(this.index===null)return Lt("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let e=new i,n=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=t(l,n);e.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],f=t(d,n);l.push(f)}e.morphAttributes[a]=l}e.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];e.addGroup(c.start,c.count,c.materialIndex)}return e}toJSON(){let t={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(t.uuid=this.uuid,t.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,t.name=this.name,Object.keys(this.userData).length>0&&(t.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(t[c]=l[c]);return t}t.data={attributes:{}};let e=this.index;e!==null&&(t.data.index={type:e.array.constructor.name,array:Array.prototype.slice.call(e.array)});let n=this.attributes;for(let l in n){let c=n[l];t.data.attributes[l]=c.toJSON(t.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let f=c[u];h.push(f.toJSON(t.data))}h.length>0&&(r[l]=h,s=!0)}s&&(t.data.morphAttributes=r,t.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(t.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(t.data.boundingSphere=a.toJSON()),t}clone(){return new this.constructor().copy(this)}copy(t){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let e={};this.name=t.name;let n=t.index;n!==null&&this.setIndex(n.clone());let r=t.attributes;for(let c in r){let h=r[c];this.setAttribute(c,h.clone(e))}let s=t.morphAttributes;for(let c in s){let h=[],u=s[c];for(let d=0,f=u.length;d<f;d++)h.push(u[d].clone(e));this.morphAttributes[c]=h}this.morphTargetsRelative=t.morphTargetsRelative;let o=t.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=t.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=t.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=t.drawRange.start,this.drawRange.count=t.drawRange.count,this.userData=t.userData,this._transformed=t._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var mh=new D,ox=new D,ax=new kt,je=class{constructor(t=new D(1,0,0),e=0){this.isPlane=!0,this.normal=t,this.constant=e}set(t,e){return this.normal.copy(t),this.constant=e,this}setComponents(t,e,n,r){return this.normal.set(t,e,n),this.constant=r,this}setFromNormalAndCoplanarPoint(t,e){return this.normal.copy(t),this.constant=-e.dot(this.normal),this}setFromCoplanarPoints(t,e,n){let r=mh.subVectors(n,e).cross(ox.subVectors(t,e)).normalize();return this.setFromNormalAndCoplanarPoint(r,t),this}copy(t){return this.normal.copy(t.normal),this.constant=t.constant,this}normalize(){let t=1/this.normal.length();return this.normal.multiplyScalar(t),this.constant*=t,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(t){return this.normal.dot(t)+this.constant}distanceToSphere(t){return this.distanceToPoint(t.center)-t.radius}projectPoint(t,e){return e.copy(t).addScaledVector(this.normal,-this.distanceToPoint(t))}intersectLine(t,e,n=!0){let r=t.delta(mh),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(t.start)===0?e.copy(t.start):null;let o=-(t.start.dot(this.normal)+this.constant)/s;return n===!0&&(o<0||o>1)?null:e.copy(t.start).addScaledVector(r,o)}intersectsLine(t){let e=this.distanceToPoint(t.start),n=this.distanceToPoint(t.end);return e<0&&n>0||n<0&&e>0}intersectsBox(t){return t.intersectsPlane(this)}intersectsSphere(t){return t.intersectsPlane(this)}coplanarPoint(t){return t.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(t,e){let n=e||ax.getNormalMatrix(t),r=this.coplanarPoint(mh).applyMatrix4(t),s=this.normal.applyMatrix3(n).normalize();return this.constant=-r.dot(s),this}translate(t){return this.constant-=t.dot(this.normal),this}equals(t){return t.normal.equals(this.normal)&&t.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(t){return this.normal.fromArray(t.normal),this.constant=t.constant,this}},lx=0,ui=class extends Ln{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:lx++}),this.uuid=Xr(),this.name="",this.type="Material",this.blending=Gr,this.side=Li,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Ih,this.blendDst=Lh,this.blendEquation=er,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new $t(0,0,0),this.blendAlpha=0,this.depthFunc=Ir,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Kf,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=pa,this.stencilZFail=pa,this.stencilZPass=pa,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(t){this._alphaTest>0!=t>0&&this.version++,this._alphaTest=t}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(t){if(t!==void 0)for(let e in t){let n=t[e];if(n===void 0){Lt(`Material: parameter '${e}' has value of undefined.`);continue}let r=this[e];if(r===void 0){Lt(`Material: '${e}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(n):r&&r.isVector2&&n&&n.isVector2||r&&r.isEuler&&n&&n.isEuler||r&&r.isVector3&&n&&n.isVector3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";e&&(t={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(t).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(t).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(t).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(t).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(t).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(t).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(t).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(t).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(t).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(t).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(t).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(t).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(t).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(t).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(t).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(t).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(t).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(t).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(t).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(t).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(t).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(t).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(t).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(t).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(t).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(t).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(t).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(e){let s=r(t.textures),o=r(t.images);s.length>0&&(n.textures=s),o.length>0&&(n.images=o)}return n}fromJSON(t,e){if(t.uuid!==void 0&&(this.uuid=t.uuid),t.name!==void 0&&(this.name=t.name),t.color!==void 0&&this.color!==void 0&&this.color.setHex(t.color),t.roughness!==void 0&&(this.roughness=t.roughness),t.metalness!==void 0&&(this.metalness=t.metalness),t.sheen!==void 0&&(this.sheen=t.sheen),t.sheenColor!==void 0&&(this.sheenColor=new $t().setHex(t.sheenColor)),t.sheenRoughness!==void 0&&(this.sheenRoughness=t.sheenRoughness),t.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(t.emissive),t.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(t.specular),t.specularIntensity!==void 0&&(this.specularIntensity=t.specularIntensity),t.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(t.specularColor),t.shininess!==void 0&&(this.shininess=t.shininess),t.clearcoat!==void 0&&(this.clearcoat=t.clearcoat),t.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=t.clearcoatRoughness),t.diffuseRoughness!==void 0&&(this.diffuseRoughness=t.diffuseRoughness),t.dispersion!==void 0&&(this.dispersion=t.dispersion),t.retroreflectivity!==void 0&&(this.retroreflectivity=t.retroreflectivity),t.iridescence!==void 0&&(this.iridescence=t.iridescence),t.iridescenceIOR!==void 0&&(this.iridescenceIOR=t.iridescenceIOR),t.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum),t.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum),t.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=t.iridescenceThicknessRange[1]),t.transmission!==void 0&&(this.transmission=t.transmission),t.thickness!==void 0&&(this.thickness=t.thickness),t.attenuationDistance!==void 0&&(this.attenuationDistance=t.attenuationDistance===null?1/0:t.attenuationDistance),t.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(t.attenuationColor),t.anisotropy!==void 0&&(this.anisotropy=t.anisotropy),t.anisotropyRotation!==void 0&&(this.anisotropyRotation=t.anisotropyRotation),t.fog!==void 0&&(this.fog=t.fog),t.flatShading!==void 0&&(this.flatShading=t.flatShading),t.blending!==void 0&&(this.blending=t.blending),t.combine!==void 0&&(this.combine=t.combine),t.side!==void 0&&(this.side=t.side),t.shadowSide!==void 0&&(this.shadowSide=t.shadowSide),t.opacity!==void 0&&(this.opacity=t.opacity),t.transparent!==void 0&&(this.transparent=t.transparent),t.alphaTest!==void 0&&(this.alphaTest=t.alphaTest),t.alphaHash!==void 0&&(this.alphaHash=t.alphaHash),t.depthFunc!==void 0&&(this.depthFunc=t.depthFunc),t.depthTest!==void 0&&(this.depthTest=t.depthTest),t.depthWrite!==void 0&&(this.depthWrite=t.depthWrite),t.colorWrite!==void 0&&(this.colorWrite=t.colorWrite),t.clippingPlanes!==void 0&&(this.clippingPlanes=t.clippingPlanes.map(n=>new je().fromJSON(n))),t.clipIntersection!==void 0&&(this.clipIntersection=t.clipIntersection),t.clipShadows!==void 0&&(this.clipShadows=t.clipShadows),t.depthPacking!==void 0&&(this.depthPacking=t.depthPacking),t.blendSrc!==void 0&&(this.blendSrc=t.blendSrc),t.blendDst!==void 0&&(this.blendDst=t.blendDst),t.blendEquation!==void 0&&(this.blendEquation=t.blendEquation),t.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=t.blendSrcAlpha),t.blendDstAlpha!==void 0&&(this.blendDstAlpha=t.blendDstAlpha),t.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=t.blendEquationAlpha),t.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(t.blendColor),t.blendAlpha!==void 0&&(this.blendAlpha=t.blendAlpha),t.stencilWriteMask!==void 0&&(this.stencilWriteMask=t.stencilWriteMask),t.stencilFunc!==void 0&&(this.stencilFunc=t.stencilFunc),t.stencilRef!==void 0&&(this.stencilRef=t.stencilRef),t.stencilFuncMask!==void 0&&(this.stencilFuncMask=t.stencilFuncMask),t.stencilFail!==void 0&&(this.stencilFail=t.stencilFail),t.stencilZFail!==void 0&&(this.stencilZFail=t.stencilZFail),t.stencilZPass!==void 0&&(this.stencilZPass=t.stencilZPass),t.stencilWrite!==void 0&&(this.stencilWrite=t.stencilWrite),t.wireframe!==void 0&&(this.wireframe=t.wireframe),t.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=t.wireframeLinewidth),t.wireframeLinecap!==void 0&&(this.wireframeLinecap=t.wireframeLinecap),t.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=t.wireframeLinejoin),t.rotation!==void 0&&(this.rotation=t.rotation),t.linewidth!==void 0&&(this.linewidth=t.linewidth),t.linecap!==void 0&&(this.linecap=t.linecap),t.linejoin!==void 0&&(this.linejoin=t.linejoin),t.dashSize!==void 0&&(this.dashSize=t.dashSize),t.gapSize!==void 0&&(this.gapSize=t.gapSize),t.scale!==void 0&&(this.scale=t.scale),t.polygonOffset!==void 0&&(this.polygonOffset=t.polygonOffset),t.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=t.polygonOffsetFactor),t.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=t.polygonOffsetUnits),t.dithering!==void 0&&(this.dithering=t.dithering),t.alphaToCoverage!==void 0&&(this.alphaToCoverage=t.alphaToCoverage),t.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=t.premultipliedAlpha),t.forceSinglePass!==void 0&&(this.forceSinglePass=t.forceSinglePass),t.allowOverride!==void 0&&(this.allowOverride=t.allowOverride),t.visible!==void 0&&(this.visible=t.visible),t.toneMapped!==void 0&&(this.toneMapped=t.toneMapped),t.userData!==void 0&&(this.userData=t.userData),t.vertexColors!==void 0&&(typeof t.vertexColors=="number"?this.vertexColors=t.vertexColors>0:this.vertexColors=t.vertexColors),t.size!==void 0&&(this.size=t.size),t.sizeAttenuation!==void 0&&(this.sizeAttenuation=t.sizeAttenuation),t.map!==void 0&&(this.map=e[t.map]||null),t.matcap!==void 0&&(this.matcap=e[t.matcap]||null),t.alphaMap!==void 0&&(this.alphaMap=e[t.alphaMap]||null),t.bumpMap!==void 0&&(this.bumpMap=e[t.bumpMap]||null),t.bumpScale!==void 0&&(this.bumpScale=t.bumpScale),t.normalMap!==void 0&&(this.normalMap=e[t.normalMap]||null),t.normalMapType!==void 0&&(this.normalMapType=t.normalMapType),t.normalScale!==void 0){let n=t.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new At().fromArray(n)}return t.displacementMap!==void 0&&(this.displacementMap=e[t.displacementMap]||null),t.displacementScale!==void 0&&(this.displacementScale=t.displacementScale),t.displacementBias!==void 0&&(this.displacementBias=t.displacementBias),t.roughnessMap!==void 0&&(this.roughnessMap=e[t.roughnessMap]||null),t.metalnessMap!==void 0&&(this.metalnessMap=e[t.metalnessMap]||null),t.emissiveMap!==void 0&&(this.emissiveMap=e[t.emissiveMap]||null),t.emissiveIntensity!==void 0&&(this.emissiveIntensity=t.emissiveIntensity),t.specularMap!==void 0&&(this.specularMap=e[t.specularMap]||null),t.specularIntensityMap!==void 0&&(this.specularIntensityMap=e[t.specularIntensityMap]||null),t.specularColorMap!==void 0&&(this.specularColorMap=e[t.specularColorMap]||null),t.envMap!==void 0&&(this.envMap=e[t.envMap]||null),t.envMapRotation!==void 0&&this.envMapRotation.fromArray(t.envMapRotation),t.envMapIntensity!==void 0&&(this.envMapIntensity=t.envMapIntensity),t.reflectivity!==void 0&&(this.reflectivity=t.reflectivity),t.refractionRatio!==void 0&&(this.refractionRatio=t.refractionRatio),t.lightMap!==void 0&&(this.lightMap=e[t.lightMap]||null),t.lightMapIntensity!==void 0&&(this.lightMapIntensity=t.lightMapIntensity),t.aoMap!==void 0&&(this.aoMap=e[t.aoMap]||null),t.aoMapIntensity!==void 0&&(this.aoMapIntensity=t.aoMapIntensity),t.gradientMap!==void 0&&(this.gradientMap=e[t.gradientMap]||null),t.clearcoatMap!==void 0&&(this.clearcoatMap=e[t.clearcoatMap]||null),t.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=e[t.clearcoatRoughnessMap]||null),t.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=e[t.clearcoatNormalMap]||null),t.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new At().fromArray(t.clearcoatNormalScale)),t.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=e[t.diffuseRoughnessMap]||null),t.iridescenceMap!==void 0&&(this.iridescenceMap=e[t.iridescenceMap]||null),t.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=e[t.iridescenceThicknessMap]||null),t.transmissionMap!==void 0&&(this.transmissionMap=e[t.transmissionMap]||null),t.thicknessMap!==void 0&&(this.thicknessMap=e[t.thicknessMap]||null),t.anisotropyMap!==void 0&&(this.anisotropyMap=e[t.anisotropyMap]||null),t.sheenColorMap!==void 0&&(this.sheenColorMap=e[t.sheenColorMap]||null),t.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=e[t.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(t){this.name=t.name,this.blending=t.blending,this.side=t.side,this.vertexColors=t.vertexColors,this.opacity=t.opacity,this.transparent=t.transparent,this.blendSrc=t.blendSrc,this.blendDst=t.blendDst,this.blendEquation=t.blendEquation,this.blendSrcAlpha=t.blendSrcAlpha,this.blendDstAlpha=t.blendDstAlpha,this.blendEquationAlpha=t.blendEquationAlpha,this.blendColor.copy(t.blendColor),this.blendAlpha=t.blendAlpha,this.depthFunc=t.depthFunc,this.depthTest=t.depthTest,this.depthWrite=t.depthWrite,this.stencilWriteMask=t.stencilWriteMask,this.stencilFunc=t.stencilFunc,this.stencilRef=t.stencilRef,this.stencilFuncMask=t.stencilFuncMask,this.stencilFail=t.stencilFail,this.stencilZFail=t.stencilZFail,this.stencilZPass=t.stencilZPass,this.stencilWrite=t.stencilWrite;let e=t.clippingPlanes,n=null;if(e!==null){let r=e.length;n=new Array(r);for(let s=0;s!==r;++s)n[s]=e[s].clone()}return this.clippingPlanes=n,this.clipIntersection=t.clipIntersection,this.clipShadows=t.clipShadows,this.shadowSide=t.shadowSide,this.colorWrite=t.colorWrite,this.precision=t.precision,this.polygonOffset=t.polygonOffset,this.polygonOffsetFactor=t.polygonOffsetFactor,this.polygonOffsetUnits=t.polygonOffsetUnits,this.dithering=t.dithering,this.alphaTest=t.alphaTest,this.alphaHash=t.alphaHash,this.alphaToCoverage=t.alphaToCoverage,this.premultipliedAlpha=t.premultipliedAlpha,this.forceSinglePass=t.forceSinglePass,this.allowOverride=t.allowOverride,this.visible=t.visible,this.toneMapped=t.toneMapped,this.userData=JSON.parse(JSON.stringify(t.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(t){t===!0&&this.version++}};var ci=new D,gh=new D,qo=new D,$o=new D,Le=class{constructor(t=new D,e=new D(0,0,-1)){this.origin=t,this.direction=e}set(t,e){return this.origin.copy(t),this.direction.copy(e),this}copy(t){return this.origin.copy(t.origin),this.direction.copy(t.direction),this}at(t,e){return e.copy(this.origin).addScaledVector(this.direction,t)}lookAt(t){return this.direction.copy(t).sub(this.origin).normalize(),this}recast(t){return this.origin.copy(this.at(t,ci)),this}closestPointToPoint(t,e){e.subVectors(t,this.origin);let n=e.dot(this.direction);return n<0?e.copy(this.origin):e.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(t){return Math.sqrt(this.distanceSqToPoint(t))}distanceSqToPoint(t){let e=ci.subVectors(t,this.origin).dot(this.direction);return e<0?this.origin.distanceToSquared(t):(ci.copy(this.origin).addScaledVector(this.direction,e),ci.distanceToSquared(t))}distanceSqToSegment(t,e,n,r){gh.copy(t).add(e).multiplyScalar(.5),qo.copy(e).sub(t).normalize(),$o.copy(this.origin).sub(gh);let s=t.distanceTo(e)*.5,o=-this.direction.dot(qo),a=$o.dot(this.direction),l=-$o.dot(qo),c=$o.lengthSq(),h=Math.abs(1-o*o),u,d,f,g;if(h>0)if(u=o*l-a,d=o*a-l,g=s*h,u>=0)if(d>=-g)if(d<=g){let v=1/h;u*=v,d*=v,f=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d=-s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d<=-g?(u=Math.max(0,-(-o*s+a)),d=u>0?-s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c):d<=g?(u=0,d=Math.min(Math.max(-s,-l),s),f=d*(d+2*l)+c):(u=Math.max(0,-(o*s+a)),d=u>0?s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c);else d=o>0?-s:s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,u),r&&r.copy(gh).addScaledVector(qo,d),f}intersectSphere(t,e){if(t.radius<0)return null;ci.subVectors(t.center,this.origin);let n=ci.dot(this.direction),r=ci.dot(ci)-n*n,s=t.radius*t.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,e):this.at(a,e)}intersectsSphere(t){return t.radius<0?!1:this.distanceSqToPoint(t.center)<=t.radius*t.radius}distanceToPlane(t){let e=t.normal.dot(this.direction);if(e===0)return t.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(t.normal)+t.constant)/e;return n>=0?n:null}intersectPlane(t,e){let n=this.distanceToPlane(t);return n===null?null:this.at(n,e)}intersectsPlane(t){let e=t.distanceToPoint(this.origin);return e===0||t.normal.dot(this.direction)*e<0}intersectBox(t,e){let n,r,s,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(n=(t.min.x-d.x)*c,r=(t.max.x-d.x)*c):(n=(t.max.x-d.x)*c,r=(t.min.x-d.x)*c),h>=0?(s=(t.min.y-d.y)*h,o=(t.max.y-d.y)*h):(s=(t.max.y-d.y)*h,o=(t.min.y-d.y)*h),n>o||s>r||((s>n||isNaN(n))&&(n=s),(o<r||isNaN(r))&&(r=o),u>=0?(a=(t.min.z-d.z)*u,l=(t.max.z-d.z)*u):(a=(t.max.z-d.z)*u,l=(t.min.z-d.z)*u),n>l||a>r)||((a>n||n!==n)&&(n=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(n>=0?n:r,e)}intersectsBox(t){return this.intersectBox(t,ci)!==null}intersectTriangle(t,e,n,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=t.x-o.x,d=t.y-o.y,f=t.z-o.z,g=e.x-o.x,v=e.y-o.y,m=e.z-o.z,p=n.x-o.x,y=n.y-o.y,E=n.z-o.z,w=Math.abs(l),T=Math.abs(c),_=Math.abs(h),x,M,P,C,U,L,N,F,z,G,k,Y;if(w>=T&&w>=_?(P=l,L=u,z=g,Y=p,l>=0?(x=c,M=h,C=d,U=f,N=v,F=m,G=y,k=E):(x=h,M=c,C=f,U=d,N=m,F=v,G=E,k=y)):T>=_?(P=c,L=d,z=v,Y=y,c>=0?(x=h,M=l,C=f,U=u,N=m,F=g,G=E,k=p):(x=l,M=h,C=u,U=f,N=g,F=m,G=p,k=E)):(P=h,L=f,z=m,Y=E,h>=0?(x=l,M=c,C=u,U=d,N=g,F=v,G=p,k=y):(x=c,M=l,C=d,U=u,N=v,F=g,G=y,k=p)),P===0)return null;let W=x/P,K=M/P,st=1/P,pt=C-W*L,It=U-K*L,$=N-W*z,it=F-K*z,vt=G-W*Y,Ct=k-K*Y,lt=vt*it-Ct*$,Ot=pt*Ct-It*vt,de=$*It-it*pt;if(r){if(lt<0||Ot<0||de<0)return null}else if((lt<0||Ot<0||de<0)&&(lt>0||Ot>0||de>0))return null;let Rt=lt+Ot+de;if(Rt===0)return null;let Kt=st*(lt*L+Ot*z+de*Y);return(Rt>0?Kt<0:Kt>0)?null:this.at(Kt/Rt,s)}applyMatrix4(t){return this.origin.applyMatrix4(t),this.direction.transformDirection(t),this}equals(t){return t.origin.equals(this.origin)&&t.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},un=class extends ui{constructor(t){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new $t(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ti,this.combine=Nh,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.specularMap=t.specularMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.combine=t.combine,this.reflectivity=t.reflectivity,this.refractionRatio=t.refractionRatio,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.fog=t.fog,this}},sf=new jt,Yi=new Le,Yo=new qn,of=new D,Zo=new D,Ko=new D,jo=new D,af=new D,lf=new D,cf=new D,Jo=new At,Qo=new At,ta=new At,xh=new ce,ea=new ce,hf=new D,na=new D,Ee=class extends bn{constructor(t=new Ce,e=new un){super(),this.isMesh=!0,this.type="Mesh",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this.count=t.count,this}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(t,e){return this.getVertexAttribute("position",t,e)}getVertexAttribute(t,e,n){let r=this.geometry,s=r.attributes[t],o=r.morphAttributes[t],a=r.morphTargetsRelative;n.fromBufferAttribute(s,e);let l=this.morphTargetInfluences;if(o&&l){ea.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(xh.fromBufferAttribute(o[c],e),a?ea.addScaledVector(xh,u):ea.addScaledVector(xh.sub(n),u))}n.add(ea)}return n}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Yo.copy(n.boundingSphere),Yo.applyMatrix4(s),Yi.copy(t.ray).recast(t.near),!(Yo.containsPoint(Yi.origin)===!1&&(Yi.intersectSphere(Yo,of)===null||Yi.origin.distanceToSquared(of)>(t.far-t.near)**2))&&(sf.copy(s).invert(),Yi.copy(t.ray).applyMatrix4(sf),!(n.boundingBox!==null&&Yi.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(t,e,Yi)))}_computeIntersections(t,e,n){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,h=s.attributes.uv1,u=s.attributes.normal,d=s.groups,f=s.drawRange;if(a!==null)if(Array.isArray(o))for(let g=0,v=d.length;g<v;g++){let m=d[g],p=o[m.materialIndex],y=Math.max(m.start,f.start),E=Math.min(a.count,Math.min(m.start+m.count,f.start+f.count));for(let w=y,T=E;w<T;w+=3){let _=a.getX(w),x=a.getX(w+1),M=a.getX(w+2);r=ia(this,p,t,n,c,h,u,_,x,M),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=m.materialIndex,e.push(r))}}else{let g=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let m=g,p=v;m<p;m+=3){let y=a.getX(m),E=a.getX(m+1),w=a.getX(m+2);r=ia(this,o,t,n,c,h,u,y,E,w),r&&(r.faceIndex=Math.floor(m/3),e.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let g=0,v=d.length;g<v;g++){let m=d[g],p=o[m.materialIndex],y=Math.max(m.start,f.start),E=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let w=y,T=E;w<T;w+=3){let _=w,x=w+1,M=w+2;r=ia(this,p,t,n,c,h,u,_,x,M),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=m.materialIndex,e.push(r))}}else{let g=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let m=g,p=v;m<p;m+=3){let y=m,E=m+1,w=m+2;r=ia(this,o,t,n,c,h,u,y,E,w),r&&(r.faceIndex=Math.floor(m/3),e.push(r))}}}};function cx(i,t,e,n,r,s,o,a){let l;if(t.side===Qe?l=n.intersectTriangle(o,s,r,!0,a):l=n.intersectTriangle(r,s,o,t.side===Li,a),l===null)return null;na.copy(a),na.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(na);return c<e.near||c>e.far?null:{distance:c,point:na.clone(),object:i}}function ia(i,t,e,n,r,s,o,a,l,c){i.getVertexAttribute("position",a,Zo),i.getVertexAttribute("position",l,Ko),i.getVertexAttribute("position",c,jo);let h=cx(i,t,e,n,Zo,Ko,jo,hf);if(h){let u=new D;ks.getBarycoord(hf,Zo,Ko,jo,u),r&&(i.getVertexAttribute("uv",a,Jo),i.getVertexAttribute("uv",l,Qo),i.getVertexAttribute("uv",c,ta),h.uv=new At().addScaledVector(Jo,u.x).addScaledVector(Qo,u.y).addScaledVector(ta,u.z)),s&&(i.getVertexAttribute("uv1",a,Jo),i.getVertexAttribute("uv1",l,Qo),i.getVertexAttribute("uv1",c,ta),h.uv1=new At().addScaledVector(Jo,u.x).addScaledVector(Qo,u.y).addScaledVector(ta,u.z)),o&&(i.getVertexAttribute("normal",a,af),i.getVertexAttribute("normal",l,lf),i.getVertexAttribute("normal",c,cf),h.normal=new D().addScaledVector(af,u.x).addScaledVector(lf,u.y).addScaledVector(cf,u.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new D,materialIndex:0};ks.getNormal(Zo,Ko,jo,d.normal),h.face=d,h.barycoord=u}return h}var Ca=class extends Be{constructor(t=null,e=1,n=1,r,s,o,a,l,c=me,h=me,u,d){super(null,o,a,l,c,h,r,s,u,d),this.isDataTexture=!0,this.image={data:t,width:e,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Zi=new qn,hx=new At(.5,.5),ra=new D,ji=class{constructor(t=new je,e=new je,n=new je,r=new je,s=new je,o=new je){this.planes=[t,e,n,r,s,o]}set(t,e,n,r,s,o){let a=this.planes;return a[0].copy(t),a[1].copy(e),a[2].copy(n),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(t){let e=this.planes;for(let n=0;n<6;n++)e[n].copy(t.planes[n]);return this}setFromProjectionMatrix(t,e=_n,n=!1){let r=this.planes,s=t.elements,o=s[0],a=s[1],l=s[2],c=s[3],h=s[4],u=s[5],d=s[6],f=s[7],g=s[8],v=s[9],m=s[10],p=s[11],y=s[12],E=s[13],w=s[14],T=s[15];if(r[0].setComponents(c-o,f-h,p-g,T-y).normalize(),r[1].setComponents(c+o,f+h,p+g,T+y).normalize(),r[2].setComponents(c+a,f+u,p+v,T+E).normalize(),r[3].setComponents(c-a,f-u,p-v,T-E).normalize(),n)r[4].setComponents(l,d,m,w).normalize(),r[5].setComponents(c-l,f-d,p-m,T-w).normalize();else if(r[4].setComponents(c-l,f-d,p-m,T-w).normalize(),e===_n)r[5].setComponents(c+l,f+d,p+m,T+w).normalize();else if(e===Us)r[5].setComponents(l,d,m,w).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+e);return this}intersectsObject(t){if(t.boundingSphere!==void 0)t.boundingSphere===null&&t.computeBoundingSphere(),Zi.copy(t.boundingSphere).applyMatrix4(t.matrixWorld);else{let e=t.geometry;e.boundingSphere===null&&e.computeBoundingSphere(),Zi.copy(e.boundingSphere).applyMatrix4(t.matrixWorld)}return this.intersectsSphere(Zi)}intersectsSprite(t){Zi.center.set(0,0,0);let e=hx.distanceTo(t.center);return Zi.radius=.7071067811865476+e,Zi.applyMatrix4(t.matrixWorld),this.intersectsSphere(Zi)}intersectsSphere(t){let e=this.planes,n=t.center,r=-t.radius;for(let s=0;s<6;s++)if(e[s].distanceToPoint(n)<r)return!1;return!0}intersectsBox(t){let e=this.planes;for(let n=0;n<6;n++){let r=e[n];if(ra.x=r.normal.x>0?t.max.x:t.min.x,ra.y=r.normal.y>0?t.max.y:t.min.y,ra.z=r.normal.z>0?t.max.z:t.min.z,r.distanceToPoint(ra)<0)return!1}return!0}containsPoint(t){let e=this.planes;for(let n=0;n<6;n++)if(e[n].distanceToPoint(t)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},uf=new jt,Ra=class i{constructor(){this.coordinateSystem=_n,this._frustums=[],this._count=0}setFromArrayCamera(t){let e=t.cameras,n=this._frustums;for(let r=0;r<e.length;r++){let s=e[r];uf.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),n[r]===void 0&&(n[r]=new ji),n[r].setFromProjectionMatrix(uf,s.coordinateSystem,s.reversedDepth)}return this._count=e.length,this}getFrustum(t){return this._frustums[t]}intersectsObject(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsObject(t))return!0;return!1}intersectsSprite(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSprite(t))return!0;return!1}intersectsSphere(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSphere(t))return!0;return!1}intersectsBox(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsBox(t))return!0;return!1}containsPoint(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].containsPoint(t))return!0;return!1}copy(t){this.coordinateSystem=t.coordinateSystem;let e=this._frustums,n=t._frustums;for(let r=0;r<t._count;r++)e[r]===void 0&&(e[r]=new ji),e[r].copy(n[r]);return this._count=t._count,this}clone(){return new i().copy(this)}};var Or=class extends ui{constructor(t){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new $t(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.linewidth=t.linewidth,this.linecap=t.linecap,this.linejoin=t.linejoin,this.fog=t.fog,this}},Pa=new D,Ia=new D,df=new jt,Rs=new Le,sa=new qn,vh=new D,ff=new D,La=class extends bn{constructor(t=new Ce,e=new Or){super(),this.isLine=!0,this.type="Line",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[0];for(let r=1,s=e.count;r<s;r++)Pa.fromBufferAttribute(e,r-1),Ia.fromBufferAttribute(e,r),n[r]=n[r-1],n[r]+=Pa.distanceTo(Ia);t.setAttribute("lineDistance",new oe(n,1))}else Lt("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.matrixWorld,s=t.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),sa.copy(n.boundingSphere),sa.applyMatrix4(r),sa.radius+=s,t.ray.intersectsSphere(sa)===!1)return;df.copy(r).invert(),Rs.copy(t.ray).applyMatrix4(df);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=n.index,d=n.attributes.position;if(h!==null){let f=Math.max(0,o.start),g=Math.min(h.count,o.start+o.count);for(let v=f,m=g-1;v<m;v+=c){let p=h.getX(v),y=h.getX(v+1),E=oa(this,t,Rs,l,p,y,v);E&&e.push(E)}if(this.isLineLoop){let v=h.getX(g-1),m=h.getX(f),p=oa(this,t,Rs,l,v,m,g-1);p&&e.push(p)}}else{let f=Math.max(0,o.start),g=Math.min(d.count,o.start+o.count);for(let v=f,m=g-1;v<m;v+=c){let p=oa(this,t,Rs,l,v,v+1,v);p&&e.push(p)}if(this.isLineLoop){let v=oa(this,t,Rs,l,g-1,f,g-1);v&&e.push(v)}}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function oa(i,t,e,n,r,s,o){let a=i.geometry.attributes.position;if(Pa.fromBufferAttribute(a,r),Ia.fromBufferAttribute(a,s),e.distanceSqToSegment(Pa,Ia,vh,ff)>n)return;vh.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(vh);if(!(c<t.near||c>t.far))return{distance:c,point:ff.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var pf=new D,mf=new D,Hs=class extends La{constructor(t,e){super(t,e),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[];for(let r=0,s=e.count;r<s;r+=2)pf.fromBufferAttribute(e,r),mf.fromBufferAttribute(e,r+1),n[r]=r===0?0:n[r-1],n[r+1]=n[r]+pf.distanceTo(mf);t.setAttribute("lineDistance",new oe(n,1))}else Lt("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var Na=class extends ui{constructor(t){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new $t(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.alphaMap=t.alphaMap,this.size=t.size,this.sizeAttenuation=t.sizeAttenuation,this.fog=t.fog,this}},gf=new jt,Sh=new Le,aa=new qn,la=new D,Gs=class extends bn{constructor(t=new Ce,e=new Na){super(),this.isPoints=!0,this.type="Points",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.matrixWorld,s=t.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),aa.copy(n.boundingSphere),aa.applyMatrix4(r),aa.radius+=s,t.ray.intersectsSphere(aa)===!1)return;gf.copy(r).invert(),Sh.copy(t.ray).applyMatrix4(gf);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=n.index,u=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let g=d,v=f;g<v;g++){let m=c.getX(g);la.fromBufferAttribute(u,m),xf(la,m,l,r,t,e,this)}}else{let d=Math.max(0,o.start),f=Math.min(u.count,o.start+o.count);for(let g=d,v=f;g<v;g++)la.fromBufferAttribute(u,g),xf(la,g,l,r,t,e,this)}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function xf(i,t,e,n,r,s,o){let a=Sh.distanceSqToPoint(i);if(a<e){let l=new D;Sh.closestPointToPoint(i,l),l.applyMatrix4(n);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:t,face:null,faceIndex:null,barycoord:null,object:o})}}var Fr=class extends Be{constructor(t,e){super({width:t,height:e}),this.isFramebufferTexture=!0,this.magFilter=me,this.minFilter=me,this.generateMipmaps=!1,this.needsUpdate=!0}copy(t){return super.copy(t),this.source=new Ki(Object.assign({},t.image)),this}};var Ws=class extends Be{constructor(t=[],e=fi,n,r,s,o,a,l,c,h){super(t,e,n,r,s,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(t){this.image=t}},Xs=class extends Be{constructor(t,e,n,r,s,o,a,l,c){super(t,e,n,r,s,o,a,l,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var di=class extends Be{constructor(t,e,n=Nn,r,s,o,a=me,l=me,c,h=Xn,u=1){if(h!==Xn&&h!==Zn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:t,height:e,depth:u};super(d,r,s,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(t){return super.copy(t),this.source=new Ki(Object.assign({},t.image)),this.compareFunction=t.compareFunction,this}toJSON(t){let e=super.toJSON(t);return e.compareFunction=this.compareFunction,e}},qs=class extends di{constructor(t,e=Nn,n=fi,r,s,o=me,a=me,l,c=Xn){let h={width:t,height:t,depth:1},u=[h,h,h,h,h,h];super(t,t,e,n,r,s,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(t){this.image=t}},$s=class extends Be{constructor(t=null){super(),this.sourceTexture=t,this.isExternalTexture=!0}copy(t){return super.copy(t),this.sourceTexture=t.sourceTexture,this}},Br=class i extends Ce{constructor(t=1,e=1,n=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:t,height:e,depth:n,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],h=[],u=[],d=0,f=0;g("z","y","x",-1,-1,n,e,t,o,s,0),g("z","y","x",1,-1,n,e,-t,o,s,1),g("x","z","y",1,1,t,n,e,r,o,2),g("x","z","y",1,-1,t,n,-e,r,o,3),g("x","y","z",1,-1,t,e,n,r,s,4),g("x","y","z",-1,-1,t,e,-n,r,s,5),this.setIndex(l),this.setAttribute("position",new oe(c,3)),this.setAttribute("normal",new oe(h,3)),this.setAttribute("uv",new oe(u,2));function g(v,m,p,y,E,w,T,_,x,M,P){let C=w/x,U=T/M,L=w/2,N=T/2,F=_/2,z=x+1,G=M+1,k=0,Y=0,W=new D;for(let K=0;K<G;K++){let st=K*U-N;for(let pt=0;pt<z;pt++){let It=pt*C-L;W[v]=It*y,W[m]=st*E,W[p]=F,c.push(W.x,W.y,W.z),W[v]=0,W[m]=0,W[p]=_>0?1:-1,h.push(W.x,W.y,W.z),u.push(pt/x),u.push(1-K/M),k+=1}}for(let K=0;K<M;K++)for(let st=0;st<x;st++){let pt=d+st+z*K,It=d+st+z*(K+1),$=d+(st+1)+z*(K+1),it=d+(st+1)+z*K;l.push(pt,It,it),l.push(It,$,it),Y+=6}a.addGroup(f,Y,P),f+=Y,d+=k}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.depth,t.widthSegments,t.heightSegments,t.depthSegments)}},Ys=class i extends Ce{constructor(t=1,e=1,n=4,r=8,s=1){super(),this.type="CapsuleGeometry",this.parameters={radius:t,height:e,capSegments:n,radialSegments:r,heightSegments:s},e=Math.max(0,e),n=Math.max(1,Math.floor(n)),r=Math.max(3,Math.floor(r)),s=Math.max(1,Math.floor(s));let o=[],a=[],l=[],c=[],h=e/2,u=Math.PI/2*t,d=e,f=2*u+d,g=n*2+s,v=r+1,m=new D,p=new D;for(let y=0;y<=g;y++){let E=0,w=0,T=0,_=0;if(y<=n){let P=y/n,C=P*Math.PI/2;w=-h-t*Math.cos(C),T=t*Math.sin(C),_=-t*Math.cos(C),E=P*u}else if(y<=n+s){let P=(y-n)/s;w=-h+P*e,T=t,_=0,E=u+P*d}else{let P=(y-n-s)/n,C=P*Math.PI/2;w=h+t*Math.sin(C),T=t*Math.cos(C),_=t*Math.sin(C),E=u+d+P*u}let x=Math.max(0,Math.min(1,E/f)),M=0;y===0?M=-.5/r:y===g&&(M=.5/r);for(let P=0;P<=r;P++){let C=P/r,U=C*Math.PI*2,L=Math.sin(U),N=Math.cos(U);p.x=-T*N,p.y=w,p.z=T*L,a.push(p.x,p.y,p.z),m.set(-T*N,_,T*L),m.normalize(),l.push(m.x,m.y,m.z),c.push(C+M,x)}if(y>0){let P=(y-1)*v;for(let C=0;C<r;C++){let U=P+C,L=P+C+1,N=y*v+C,F=y*v+C+1;o.push(U,L,N),o.push(L,F,N)}}}this.setIndex(o),this.setAttribute("position",new oe(a,3)),this.setAttribute("normal",new oe(l,3)),this.setAttribute("uv",new oe(c,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radius,t.height,t.capSegments,t.radialSegments,t.heightSegments)}},Zs=class i extends Ce{constructor(t=1,e=32,n=0,r=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:t,segments:e,thetaStart:n,thetaLength:r},e=Math.max(3,e);let s=[],o=[],a=[],l=[],c=new D,h=new At;o.push(0,0,0),a.push(0,0,1),l.push(.5,.5);for(let u=0,d=3;u<=e;u++,d+=3){let f=n+u/e*r;c.x=t*Math.cos(f),c.y=t*Math.sin(f),o.push(c.x,c.y,c.z),a.push(0,0,1),h.x=(o[d]/t+1)/2,h.y=(o[d+1]/t+1)/2,l.push(h.x,h.y)}for(let u=1;u<=e;u++)s.push(u,u+1,0);this.setIndex(s),this.setAttribute("position",new oe(o,3)),this.setAttribute("normal",new oe(a,3)),this.setAttribute("uv",new oe(l,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radius,t.segments,t.thetaStart,t.thetaLength)}},Ks=class i extends Ce{constructor(t=1,e=1,n=1,r=32,s=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:t,radiusBottom:e,height:n,radialSegments:r,heightSegments:s,openEnded:o,thetaStart:a,thetaLength:l};let c=this;r=Math.floor(r),s=Math.floor(s);let h=[],u=[],d=[],f=[],g=0,v=[],m=n/2,p=0;y(),o===!1&&(t>0&&E(!0),e>0&&E(!1)),this.setIndex(h),this.setAttribute("position",new oe(u,3)),this.setAttribute("normal",new oe(d,3)),this.setAttribute("uv",new oe(f,2));function y(){let w=new D,T=new D,_=0,x=(e-t)/n;for(let M=0;M<=s;M++){let P=[],C=M/s,U=C*(e-t)+t;for(let L=0;L<=r;L++){let N=L/r,F=N*l+a,z=Math.sin(F),G=Math.cos(F);T.x=U*z,T.y=-C*n+m,T.z=U*G,u.push(T.x,T.y,T.z),w.set(z,x,G).normalize(),d.push(w.x,w.y,w.z),f.push(N,1-C),P.push(g++)}v.push(P)}for(let M=0;M<r;M++)for(let P=0;P<s;P++){let C=v[P][M],U=v[P+1][M],L=v[P+1][M+1],N=v[P][M+1];(t>0||P!==0)&&(h.push(C,U,N),_+=3),(e>0||P!==s-1)&&(h.push(U,L,N),_+=3)}c.addGroup(p,_,0),p+=_}function E(w){let T=g,_=new At,x=new D,M=0,P=w===!0?t:e,C=w===!0?1:-1;for(let L=1;L<=r;L++)u.push(0,m*C,0),d.push(0,C,0),f.push(.5,.5),g++;let U=g;for(let L=0;L<=r;L++){let F=L/r*l+a,z=Math.cos(F),G=Math.sin(F);x.x=P*G,x.y=m*C,x.z=P*z,u.push(x.x,x.y,x.z),d.push(0,C,0),_.x=z*.5+.5,_.y=G*.5*C+.5,f.push(_.x,_.y),g++}for(let L=0;L<r;L++){let N=T+L,F=U+L;w===!0?h.push(F,F+1,N):h.push(F+1,F,N),M+=3}c.addGroup(p,M,w===!0?1:2),p+=M}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radiusTop,t.radiusBottom,t.height,t.radialSegments,t.heightSegments,t.openEnded,t.thetaStart,t.thetaLength)}};var Ji=class i extends Ce{constructor(t=1,e=1,n=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:t,height:e,widthSegments:n,heightSegments:r};let s=t/2,o=e/2,a=Math.floor(n),l=Math.floor(r),c=a+1,h=l+1,u=t/a,d=e/l,f=[],g=[],v=[],m=[];for(let p=0;p<h;p++){let y=p*d-o;for(let E=0;E<c;E++){let w=E*u-s;g.push(w,-y,0),v.push(0,0,1),m.push(E/a),m.push(1-p/l)}}for(let p=0;p<l;p++)for(let y=0;y<a;y++){let E=y+c*p,w=y+c*(p+1),T=y+1+c*(p+1),_=y+1+c*p;f.push(E,w,_),f.push(w,T,_)}this.setIndex(f),this.setAttribute("position",new oe(g,3)),this.setAttribute("normal",new oe(v,3)),this.setAttribute("uv",new oe(m,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.widthSegments,t.heightSegments)}},js=class i extends Ce{constructor(t=.5,e=1,n=32,r=1,s=0,o=Math.PI*2){super(),this.type="RingGeometry",this.parameters={innerRadius:t,outerRadius:e,thetaSegments:n,phiSegments:r,thetaStart:s,thetaLength:o},n=Math.max(3,n),r=Math.max(1,r);let a=[],l=[],c=[],h=[],u=t,d=(e-t)/r,f=new D,g=new At;for(let v=0;v<=r;v++){for(let m=0;m<=n;m++){let p=s+m/n*o;f.x=u*Math.cos(p),f.y=u*Math.sin(p),l.push(f.x,f.y,f.z),c.push(0,0,1),g.x=(f.x/e+1)/2,g.y=(f.y/e+1)/2,h.push(g.x,g.y)}u+=d}for(let v=0;v<r;v++){let m=v*(n+1);for(let p=0;p<n;p++){let y=p+m,E=y,w=y+n+1,T=y+n+2,_=y+1;a.push(E,w,_),a.push(w,T,_)}}this.setIndex(a),this.setAttribute("position",new oe(l,3)),this.setAttribute("normal",new oe(c,3)),this.setAttribute("uv",new oe(h,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.innerRadius,t.outerRadius,t.thetaSegments,t.phiSegments,t.thetaStart,t.thetaLength)}};function rr(i){let t={};for(let e in i){t[e]={};for(let n in i[e]){let r=i[e][n];if(vf(r))r.isRenderTargetTexture?(Lt("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),t[e][n]=null):t[e][n]=r.clone();else if(Array.isArray(r))if(vf(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();t[e][n]=s}else t[e][n]=r.slice();else t[e][n]=r}}return t}function Ye(i){let t={};for(let e=0;e<i.length;e++){let n=rr(i[e]);for(let r in n)t[r]=n[r]}return t}function vf(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function ux(i){let t=[];for(let e=0;e<i.length;e++)t.push(i[e].clone());return t}function ru(i){let t=i.getRenderTarget();return t===null?i.outputColorSpace:t.isXRRenderTarget===!0?t.texture.colorSpace:Zt.workingColorSpace}var hp={clone:rr,merge:Ye},dx=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,fx=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,en=class extends ui{constructor(t){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=dx,this.fragmentShader=fx,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,t!==void 0&&this.setValues(t)}copy(t){return super.copy(t),this.fragmentShader=t.fragmentShader,this.vertexShader=t.vertexShader,this.uniforms=rr(t.uniforms),this.uniformsGroups=ux(t.uniformsGroups),this.defines=Object.assign({},t.defines),this.linewidth=t.linewidth,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.fog=t.fog,this.lights=t.lights,this.clipping=t.clipping,this.extensions=Object.assign({},t.extensions),this.glslVersion=t.glslVersion,this.defaultAttributeValues=Object.assign({},t.defaultAttributeValues),this.index0AttributeName=t.index0AttributeName,this.uniformsNeedUpdate=t.uniformsNeedUpdate,this}toJSON(t){let e=super.toJSON(t);e.glslVersion=this.glslVersion,e.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?e.uniforms[r]={type:"t",value:o.toJSON(t).uuid}:o&&o.isColor?e.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?e.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?e.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?e.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?e.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?e.uniforms[r]={type:"m4",value:o.toArray()}:e.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(e.defines=this.defines),e.vertexShader=this.vertexShader,e.fragmentShader=this.fragmentShader,e.lights=this.lights,e.clipping=this.clipping;let n={};for(let r in this.extensions)this.extensions[r]===!0&&(n[r]=!0);return Object.keys(n).length>0&&(e.extensions=n),e}fromJSON(t,e){if(super.fromJSON(t,e),t.uniforms!==void 0)for(let n in t.uniforms){let r=t.uniforms[n];switch(this.uniforms[n]={},r.type){case"t":this.uniforms[n].value=e[r.value]||null;break;case"c":this.uniforms[n].value=new $t().setHex(r.value);break;case"v2":this.uniforms[n].value=new At().fromArray(r.value);break;case"v3":this.uniforms[n].value=new D().fromArray(r.value);break;case"v4":this.uniforms[n].value=new ce().fromArray(r.value);break;case"m3":this.uniforms[n].value=new kt().fromArray(r.value);break;case"m4":this.uniforms[n].value=new jt().fromArray(r.value);break;default:this.uniforms[n].value=r.value}}if(t.defines!==void 0&&(this.defines=t.defines),t.vertexShader!==void 0&&(this.vertexShader=t.vertexShader),t.fragmentShader!==void 0&&(this.fragmentShader=t.fragmentShader),t.glslVersion!==void 0&&(this.glslVersion=t.glslVersion),t.extensions!==void 0)for(let n in t.extensions)this.extensions[n]=t.extensions[n];return t.lights!==void 0&&(this.lights=t.lights),t.clipping!==void 0&&(this.clipping=t.clipping),this}},Da=class extends en{constructor(t){super(t),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Ua=class extends ui{constructor(t){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=Yf,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(t)}copy(t){return super.copy(t),this.depthPacking=t.depthPacking,this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this}},Oa=class extends ui{constructor(t){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(t)}copy(t){return super.copy(t),this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this}};function Ar(i,t){return!i||i.constructor===t?i:typeof t.BYTES_PER_ELEMENT=="number"?new t(i):Array.prototype.slice.call(i)}function ca(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var Ai=class{constructor(t,e,n,r){this.parameterPositions=t,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new e.constructor(n),this.sampleValues=e,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(t){let e=this.parameterPositions,n=this._cachedIndex,r=e[n],s=e[n-1];t:{e:{let o;n:{i:if(!(t<r)){for(let a=n+2;;){if(r===void 0){if(t<s)break i;return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(s=r,r=e[++n],t<r)break e}o=e.length;break n}if(!(t>=s)){let a=e[1];t<a&&(n=2,s=a);for(let l=n-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(r=s,s=e[--n-1],t>=s)break e}o=n,n=0;break n}break t}for(;n<o;){let a=n+o>>>1;t<e[a]?o=a:n=a+1}if(r=e[n],s=e[n-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,s,r)}return this.interpolate_(n,s,t,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(t){let e=this.resultBuffer,n=this.sampleValues,r=this.valueSize,s=t*r;for(let o=0;o!==r;++o)e[o]=n[s+o];return e}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Fa=class extends Ai{constructor(t,e,n,r){super(t,e,n,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:_h,endingEnd:_h}}intervalChanged_(t,e,n){let r=this.parameterPositions,s=t-2,o=t+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case bh:s=t,a=2*e-n;break;case Mh:s=r.length-2,a=e+r[s]-r[s+1];break;default:s=t,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case bh:o=t,l=2*n-e;break;case Mh:o=1,l=n+r[1]-r[0];break;default:o=t-1,l=e}let c=(n-e)*.5,h=this.valueSize;this._weightPrev=c/(e-a),this._weightNext=c/(l-n),this._offsetPrev=s*h,this._offsetNext=o*h}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=this._offsetPrev,u=this._offsetNext,d=this._weightPrev,f=this._weightNext,g=(n-e)/(r-e),v=g*g,m=v*g,p=-d*m+2*d*v-d*g,y=(1+d)*m+(-1.5-2*d)*v+(-.5+d)*g+1,E=(-1-f)*m+(1.5+f)*v+.5*g,w=f*m-f*v;for(let T=0;T!==a;++T)s[T]=p*o[h+T]+y*o[c+T]+E*o[l+T]+w*o[u+T];return s}},Ba=class extends Ai{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=(n-e)/(r-e),u=1-h;for(let d=0;d!==a;++d)s[d]=o[c+d]*u+o[l+d]*h;return s}},ka=class extends Ai{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t){return this.copySampleValue_(t-1)}},za=class extends Ai{interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let g=(n-e)/(r-e),v=1-g;for(let m=0;m!==a;++m)s[m]=o[c+m]*v+o[l+m]*g;return s}let d=a*2,f=t-1;for(let g=0;g!==a;++g){let v=o[c+g],m=o[l+g],p=f*d+g*2,y=u[p],E=u[p+1],w=t*d+g*2,T=h[w],_=h[w+1],x=mx(n,e,y,T,r);s[g]=up(x,v,E,_,m)}return s}};function up(i,t,e,n,r){let s=1-i;return s*s*s*t+3*s*s*i*e+3*s*i*i*n+i*i*i*r}function px(i,t,e,n,r){let s=1-i;return 3*s*s*(e-t)+6*s*i*(n-e)+3*i*i*(r-n)}function mx(i,t,e,n,r){let s=(i-t)/(r-t);for(let o=0;o<8;o++){let a=up(s,t,e,n,r)-i;if(Math.abs(a)<1e-10)break;let l=px(s,t,e,n,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var dn=class{constructor(t,e,n,r){if(t===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(e===void 0||e.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+t);this.name=t,this.times=Ar(e,this.TimeBufferType),this.values=Ar(n,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(t){let e=t.constructor,n;if(e.toJSON!==this.toJSON)n=e.toJSON(t);else{n={name:t.name,times:Ar(t.times,Array),values:Ar(t.values,Array)};let r=t.getInterpolation();r!==t.DefaultInterpolation&&(n.interpolation=r),ca(t.settings)&&(n.settings={inTangents:Ar(t.settings.inTangents,Array),outTangents:Ar(t.settings.outTangents,Array)})}return n.type=t.ValueTypeName,n}InterpolantFactoryMethodDiscrete(t){return new ka(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodLinear(t){return new Ba(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodSmooth(t){return new Fa(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodBezier(t){let e=new za(this.times,this.values,this.getValueSize(),t);return this.settings&&(e.inTangents=this.settings.inTangents,e.outTangents=this.settings.outTangents),e}setInterpolation(t){let e;switch(t){case Ls:e=this.InterpolantFactoryMethodDiscrete;break;case wa:e=this.InterpolantFactoryMethodLinear;break;case fa:e=this.InterpolantFactoryMethodSmooth;break;case yh:e=this.InterpolantFactoryMethodBezier;break}if(e===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(t!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Lt("KeyframeTrack:",n),this}return this.createInterpolant=e,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Ls;case this.InterpolantFactoryMethodLinear:return wa;case this.InterpolantFactoryMethodSmooth:return fa;case this.InterpolantFactoryMethodBezier:return yh}}getValueSize(){return this.values.length/this.times.length}shift(t){if(t!==0){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]+=t;ca(this.settings)&&(yf(this.settings.inTangents,t),yf(this.settings.outTangents,t))}return this}scale(t){if(t!==1){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]*=t;ca(this.settings)&&(_f(this.settings.inTangents,t),_f(this.settings.outTangents,t))}return this}trim(t,e){let n=this.times,r=n.length,s=0,o=r-1;for(;s!==r&&n[s]<t;)++s;for(;o!==-1&&n[o]>e;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=n.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let t=!0,e=this.getValueSize();e-Math.floor(e)!==0&&(Nt("KeyframeTrack: Invalid value size in track.",this),t=!1);let n=this.times,r=this.values,s=n.length;s===0&&(Nt("KeyframeTrack: Track is empty.",this),t=!1);let o=null;for(let a=0;a!==s;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){Nt("KeyframeTrack: Time is not a valid number.",this,a,l),t=!1;break}if(o!==null&&o>l){Nt("KeyframeTrack: Out of order keys.",this,a,l,o),t=!1;break}o=l}if(r!==void 0&&P0(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){Nt("KeyframeTrack: Value is not a valid number.",this,a,c),t=!1;break}}return t}optimize(){let t=this.times.slice(),e=this.values.slice(),n=this.getValueSize(),r=this.getInterpolation()===fa,s=t.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=t[a],h=t[a+1];if(c!==h&&(a!==1||c!==t[0]))if(r)l=!0;else{let u=a*n,d=u-n,f=u+n;for(let g=0;g!==n;++g){let v=e[u+g];if(v!==e[d+g]||v!==e[f+g]){l=!0;break}}}if(l){if(a!==o){t[o]=t[a];let u=a*n,d=o*n;for(let f=0;f!==n;++f)e[d+f]=e[u+f]}++o}}if(s>0){t[o]=t[s];for(let a=s*n,l=o*n,c=0;c!==n;++c)e[l+c]=e[a+c];++o}return o!==t.length?(this.times=t.slice(0,o),this.values=e.slice(0,o*n)):(this.times=t,this.values=e),this}clone(){let t=this.times.slice(),e=this.values.slice(),n=this.constructor,r=new n(this.name,t,e);return r.createInterpolant=this.createInterpolant,ca(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function yf(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]+=t}function _f(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]*=t}dn.prototype.ValueTypeName="";dn.prototype.TimeBufferType=Float32Array;dn.prototype.ValueBufferType=Float32Array;dn.prototype.DefaultInterpolation=wa;var Ci=class extends dn{constructor(t,e,n){super(t,e,n)}};Ci.prototype.ValueTypeName="bool";Ci.prototype.ValueBufferType=Array;Ci.prototype.DefaultInterpolation=Ls;Ci.prototype.InterpolantFactoryMethodLinear=void 0;Ci.prototype.InterpolantFactoryMethodSmooth=void 0;var Va=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Va.prototype.ValueTypeName="color";var Ha=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Ha.prototype.ValueTypeName="number";var Ga=class extends Ai{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-e)/(r-e),c=t*a;for(let h=c+a;c!==h;c+=4)we.slerpFlat(s,0,o,c-a,o,c,l);return s}},Js=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}InterpolantFactoryMethodLinear(t){return new Ga(this.times,this.values,this.getValueSize(),t)}};Js.prototype.ValueTypeName="quaternion";Js.prototype.InterpolantFactoryMethodSmooth=void 0;var Ri=class extends dn{constructor(t,e,n){super(t,e,n)}};Ri.prototype.ValueTypeName="string";Ri.prototype.ValueBufferType=Array;Ri.prototype.DefaultInterpolation=Ls;Ri.prototype.InterpolantFactoryMethodLinear=void 0;Ri.prototype.InterpolantFactoryMethodSmooth=void 0;var Wa=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Wa.prototype.ValueTypeName="vector";var Xa=class{constructor(t,e,n){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=t,this.onProgress=e,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,s===!1&&r.onStart!==void 0&&r.onStart(h,o,a),s=!0},this.itemEnd=function(h){o++,r.onProgress!==void 0&&r.onProgress(h,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(h){r.onError!==void 0&&r.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let f=c[u],g=c[u+1];if(f.global&&(f.lastIndex=0),f.test(h))return g}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},dp=new Xa,qa=class{constructor(t){this.manager=t!==void 0?t:dp,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(t,e){let n=this;return new Promise(function(r,s){n.load(t,r,e,s)})}parse(){}setCrossOrigin(t){return this.crossOrigin=t,this}setWithCredentials(t){return this.withCredentials=t,this}setPath(t){return this.path=t,this}setResourcePath(t){return this.resourcePath=t,this}setRequestHeader(t){return this.requestHeader=t,this}setPriority(t){return this.priority=t,this}setCache(t){return this.cache=t,this}abort(){return this}};qa.DEFAULT_MATERIAL_NAME="__DEFAULT";var ha=new D,ua=new we,Hn=new D,Qs=class extends bn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new jt,this.projectionMatrix=new jt,this.projectionMatrixInverse=new jt,this.coordinateSystem=_n,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(t,e){return super.copy(t,e),this.matrixWorldInverse.copy(t.matrixWorldInverse),this.projectionMatrix.copy(t.projectionMatrix),this.projectionMatrixInverse.copy(t.projectionMatrixInverse),this.coordinateSystem=t.coordinateSystem,this}getWorldDirection(t){return super.getWorldDirection(t).negate()}updateMatrixWorld(t){super.updateMatrixWorld(t),this.matrixWorld.decompose(ha,ua,Hn),Hn.x===1&&Hn.y===1&&Hn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ha,ua,Hn.set(1,1,1)).invert()}updateWorldMatrix(t,e,n=!1){let r=super.updateWorldMatrix(t,e,n);return this.matrixWorld.decompose(ha,ua,Hn),Hn.x===1&&Hn.y===1&&Hn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ha,ua,Hn.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},Ei=new D,bf=new At,Mf=new At,Ie=class extends Qs{constructor(t=50,e=1,n=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=t,this.zoom=1,this.near=n,this.far=r,this.focus=10,this.aspect=e,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.fov=t.fov,this.zoom=t.zoom,this.near=t.near,this.far=t.far,this.focus=t.focus,this.aspect=t.aspect,this.view=t.view===null?null:Object.assign({},t.view),this.filmGauge=t.filmGauge,this.filmOffset=t.filmOffset,this}setFocalLength(t){let e=.5*this.getFilmHeight()/t;this.fov=Nr*2*Math.atan(e),this.updateProjectionMatrix()}getFocalLength(){let t=Math.tan(Ps*.5*this.fov);return .5*this.getFilmHeight()/t}getEffectiveFOV(){return Nr*2*Math.atan(Math.tan(Ps*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(t,e,n){Ei.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),e.set(Ei.x,Ei.y).multiplyScalar(-t/Ei.z),Ei.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Ei.x,Ei.y).multiplyScalar(-t/Ei.z)}getViewSize(t,e){return this.getViewBounds(t,bf,Mf),e.subVectors(Mf,bf)}setViewOffset(t,e,n,r,s,o){this.aspect=t/e,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=this.near,e=t*Math.tan(Ps*.5*this.fov)/this.zoom,n=2*e,r=this.aspect*n,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,e-=o.offsetY*n/c,r*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(s+=t*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,e,e-n,t,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.fov=this.fov,e.object.zoom=this.zoom,e.object.near=this.near,e.object.far=this.far,e.object.focus=this.focus,e.object.aspect=this.aspect,this.view!==null&&(e.object.view=Object.assign({},this.view)),e.object.filmGauge=this.filmGauge,e.object.filmOffset=this.filmOffset,e}};var kr=class extends Qs{constructor(t=-1,e=1,n=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=t,this.right=e,this.top=n,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.left=t.left,this.right=t.right,this.top=t.top,this.bottom=t.bottom,this.near=t.near,this.far=t.far,this.zoom=t.zoom,this.view=t.view===null?null:Object.assign({},t.view),this}setViewOffset(t,e,n,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=(this.right-this.left)/(2*this.zoom),e=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=n-t,o=n+t,a=r+e,l=r-e;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.zoom=this.zoom,e.object.left=this.left,e.object.right=this.right,e.object.top=this.top,e.object.bottom=this.bottom,e.object.near=this.near,e.object.far=this.far,this.view!==null&&(e.object.view=Object.assign({},this.view)),e}};var Cr=-90,Rr=1,zr=class extends bn{constructor(t,e,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new Ie(Cr,Rr,t,e);r.layers=this.layers,this.add(r);let s=new Ie(Cr,Rr,t,e);s.layers=this.layers,this.add(s);let o=new Ie(Cr,Rr,t,e);o.layers=this.layers,this.add(o);let a=new Ie(Cr,Rr,t,e);a.layers=this.layers,this.add(a);let l=new Ie(Cr,Rr,t,e);l.layers=this.layers,this.add(l);let c=new Ie(Cr,Rr,t,e);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let t=this.coordinateSystem,e=this.children.concat(),[n,r,s,o,a,l]=e;for(let c of e)this.remove(c);if(t===_n)n.up.set(0,1,0),n.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(t===Us)n.up.set(0,-1,0),n.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+t);for(let c of e)this.add(c),c.updateMatrixWorld()}update(t,e){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:r}=this;this.coordinateSystem!==t.coordinateSystem&&(this.coordinateSystem=t.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,h]=this.children,u=t.getRenderTarget(),d=t.getActiveCubeFace(),f=t.getActiveMipmapLevel(),g=t.xr.enabled;t.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let m=!1;t.isWebGLRenderer===!0?m=t.state.buffers.depth.getReversed():m=t.reversedDepthBuffer,t.setRenderTarget(n,0,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,s),t.setRenderTarget(n,1,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,o),t.setRenderTarget(n,2,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,a),t.setRenderTarget(n,3,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,l),t.setRenderTarget(n,4,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,c),n.texture.mipmapsAutoUpdate=v,t.setRenderTarget(n,5,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(e,h),t.setRenderTarget(u,d,f),t.xr.enabled=g,n.texture.needsPMREMUpdate=!0}},$a=class extends Ie{constructor(t=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=t,this.perCameraFrustumCulled=!1}};var su="\\[\\]\\.:\\/",gx=new RegExp("["+su+"]","g"),ou="[^"+su+"]",xx="[^"+su.replace("\\.","")+"]",vx=/((?:WC+[\/:])*)/.source.replace("WC",ou),yx=/(WCOD+)?/.source.replace("WCOD",xx),_x=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",ou),bx=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",ou),Mx=new RegExp("^"+vx+yx+_x+bx+"$"),Sx=["material","materials","bones","map"],da=["__proto__","constructor","prototype"],wh=class{constructor(t,e,n){let r=n||pe.parseTrackName(e);this._targetGroup=t,this._bindings=t.subscribe_(e,r)}getValue(t,e){this.bind();let n=this._targetGroup.nCachedObjects_,r=this._bindings[n];r!==void 0&&r.getValue(t,e)}setValue(t,e){let n=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=n.length;r!==s;++r)n[r].setValue(t,e)}bind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].bind()}unbind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].unbind()}},pe=class i{constructor(t,e,n){this.path=e,this.parsedPath=n||i.parseTrackName(e),this.node=i.findNode(t,this.parsedPath.nodeName),this.rootNode=t,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(t,e,n){return t&&t.isAnimationObjectGroup?new i.Composite(t,e,n):new i(t,e,n)}static sanitizeNodeName(t){return t.replace(/\s/g,"_").replace(gx,"")}static parseTrackName(t){let e=Mx.exec(t);if(e===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+t);let n={nodeName:e[2],objectName:e[3],objectIndex:e[4],propertyName:e[5],propertyIndex:e[6]},r=n.nodeName&&n.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=n.nodeName.substring(r+1);Sx.indexOf(s)!==-1&&(n.nodeName=n.nodeName.substring(0,r),n.objectName=s)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+t);return n}static findNode(t,e){if(e===void 0||e===""||e==="."||e===-1||e===t.name||e===t.uuid)return t;if(t.skeleton){let n=t.skeleton.getBoneByName(e);if(n!==void 0)return n}if(t.children){let n=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===e||a.uuid===e)return a;let l=n(a.children);if(l)return l}return null},r=n(t.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(t,e){t[e]=this.targetObject[this.propertyName]}_getValue_array(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)t[e++]=n[r]}_getValue_arrayElement(t,e){t[e]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(t,e){this.resolvedProperty.toArray(t,e)}_setValue_direct(t,e){this.targetObject[this.propertyName]=t[e]}_setValue_direct_setNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++]}_setValue_array_setNeedsUpdate(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(t,e){this.resolvedProperty[this.propertyIndex]=t[e]}_setValue_arrayElement_setNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(t,e){this.resolvedProperty.fromArray(t,e)}_setValue_fromArray_setNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(t,e){this.bind(),this.getValue(t,e)}_setValue_unbound(t,e){this.bind(),this.setValue(t,e)}bind(){let t=this.node,e=this.parsedPath,n=e.objectName,r=e.propertyName,s=e.propertyIndex;if(t||(t=i.findNode(this.rootNode,e.nodeName),this.node=t),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!t){Lt("PropertyBinding: No target node found for track: "+this.path+".");return}if(da.includes(n)||da.includes(e.objectIndex)||da.includes(r)||da.includes(s)){Nt("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=e.objectIndex;switch(n){case"materials":if(!t.material){Nt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.materials){Nt("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}t=t.material.materials;break;case"bones":if(!t.skeleton){Nt("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}t=t.skeleton.bones;for(let h=0;h<t.length;h++)if(t[h].name===c){c=h;break}break;case"map":if("map"in t){t=t.map;break}if(!t.material){Nt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.map){Nt("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}t=t.material.map;break;default:if(t[n]===void 0){Nt("PropertyBinding: Can not bind to objectName of node undefined.",this);return}t=t[n]}if(c!==void 0){if(t[c]===void 0){Nt("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,t);return}t=t[c]}}let o=t[r];if(o===void 0){let c=e.nodeName;Nt("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",t);return}let a=this.Versioning.None;this.targetObject=t,t.isMaterial===!0?a=this.Versioning.NeedsUpdate:t.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!t.geometry){Nt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!t.geometry.morphAttributes){Nt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}t.morphTargetDictionary[s]!==void 0&&(s=t.morphTargetDictionary[s])}if(o[s]===void 0){Nt("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",t);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};pe.Composite=wh;pe.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};pe.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};pe.prototype.GetterByBindingType=[pe.prototype._getValue_direct,pe.prototype._getValue_array,pe.prototype._getValue_arrayElement,pe.prototype._getValue_toArray];pe.prototype.SetterByBindingTypeAndVersioning=[[pe.prototype._setValue_direct,pe.prototype._setValue_direct_setNeedsUpdate,pe.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[pe.prototype._setValue_array,pe.prototype._setValue_array_setNeedsUpdate,pe.prototype._setValue_array_setMatrixWorldNeedsUpdate],[pe.prototype._setValue_arrayElement,pe.prototype._setValue_arrayElement_setNeedsUpdate,pe.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[pe.prototype._setValue_fromArray,pe.prototype._setValue_fromArray_setNeedsUpdate,pe.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var Q1=new Float32Array(1);var Sf=new jt,Qi=class{constructor(t,e,n=0,r=1/0){this.ray=new Le(t,e),this.near=n,this.far=r,this.camera=null,this.layers=new Dr,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(t,e){this.ray.set(t,e)}setFromCamera(t,e){e.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(t.x,t.y,.5).unproject(e).sub(this.ray.origin).normalize(),this.camera=e):e.isOrthographicCamera?(this.ray.origin.set(t.x,t.y,e.projectionMatrix.elements[14]).unproject(e),this.ray.direction.set(0,0,-1).transformDirection(e.matrixWorld),this.camera=e):Nt("Raycaster: Unsupported camera type: "+e.type)}setFromXRController(t){return Sf.identity().extractRotation(t.matrixWorld),this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(Sf),this}intersectObject(t,e=!0,n=[]){return Eh(t,this,n,e),n.sort(wf),n}intersectObjects(t,e=!0,n=[]){for(let r=0,s=t.length;r<s;r++)Eh(t[r],this,n,e);return n.sort(wf),n}};function wf(i,t){return i.distance-t.distance}function Eh(i,t,e,n){let r=!0;if(i.layers.test(t.layers)&&i.raycast(t,e)===!1&&(r=!1),r===!0&&n===!0){let s=i.children;for(let o=0,a=s.length;o<a;o++)Eh(s[o],t,e,!0)}}var Vr=class{constructor(t=1,e=0,n=0){this.radius=t,this.phi=e,this.theta=n}set(t,e,n){return this.radius=t,this.phi=e,this.theta=n,this}copy(t){return this.radius=t.radius,this.phi=t.phi,this.theta=t.theta,this}makeSafe(){return this.phi=Xt(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(t){return this.setFromCartesianCoords(t.x,t.y,t.z)}setFromCartesianCoords(t,e,n){return this.radius=Math.sqrt(t*t+e*e+n*n),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(t,n),this.phi=Math.acos(Xt(e/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var Th=class{static{this.prototype.isMatrix2=!0}constructor(t,e,n,r){this.elements=[1,0,0,1],t!==void 0&&this.set(t,e,n,r)}identity(){return this.set(1,0,0,1),this}fromArray(t,e=0){for(let n=0;n<4;n++)this.elements[n]=t[n+e];return this}set(t,e,n,r){let s=this.elements;return s[0]=t,s[2]=e,s[1]=n,s[3]=r,this}};var to=class extends Ln{constructor(t,e=null){super(),this.object=t,this.domElement=e,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(t){this.domElement!==null&&this.disconnect(),this.domElement=t}disconnect(){}dispose(){}update(){}};function au(i,t,e,n){let r=wx(n);switch(e){case $h:return i*t;case Zh:return i*t/r.components*r.byteLength;case Qa:return i*t/r.components*r.byteLength;case Di:return i*t*2/r.components*r.byteLength;case tl:return i*t*2/r.components*r.byteLength;case Yh:return i*t*3/r.components*r.byteLength;case Un:return i*t*4/r.components*r.byteLength;case el:return i*t*4/r.components*r.byteLength;case ro:case so:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case oo:case ao:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case il:case sl:return Math.max(i,16)*Math.max(t,8)/4;case nl:case rl:return Math.max(i,8)*Math.max(t,8)/2;case ol:case al:case cl:case hl:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case ll:case lo:case ul:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case dl:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case fl:return Math.floor((i+4)/5)*Math.floor((t+3)/4)*16;case pl:return Math.floor((i+4)/5)*Math.floor((t+4)/5)*16;case ml:return Math.floor((i+5)/6)*Math.floor((t+4)/5)*16;case gl:return Math.floor((i+5)/6)*Math.floor((t+5)/6)*16;case xl:return Math.floor((i+7)/8)*Math.floor((t+4)/5)*16;case vl:return Math.floor((i+7)/8)*Math.floor((t+5)/6)*16;case yl:return Math.floor((i+7)/8)*Math.floor((t+7)/8)*16;case _l:return Math.floor((i+9)/10)*Math.floor((t+4)/5)*16;case bl:return Math.floor((i+9)/10)*Math.floor((t+5)/6)*16;case Ml:return Math.floor((i+9)/10)*Math.floor((t+7)/8)*16;case Sl:return Math.floor((i+9)/10)*Math.floor((t+9)/10)*16;case wl:return Math.floor((i+11)/12)*Math.floor((t+9)/10)*16;case El:return Math.floor((i+11)/12)*Math.floor((t+11)/12)*16;case Tl:case Al:case Cl:return Math.ceil(i/4)*Math.ceil(t/4)*16;case Rl:case Pl:return Math.ceil(i/4)*Math.ceil(t/4)*8;case co:case Il:return Math.ceil(i/4)*Math.ceil(t/4)*16}throw new Error(`Unable to determine texture byte length for ${e} format.`)}function wx(i){switch(i){case fn:case Gh:return{byteLength:1,components:1};case Wr:case Wh:case Dn:return{byteLength:2,components:1};case ja:case Ja:return{byteLength:2,components:4};case Nn:case Ka:case Mn:return{byteLength:4,components:1};case Xh:case qh:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Lt("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Dp(){let i=null,t=!1,e=null,n=null;function r(s,o){n=i.requestAnimationFrame(r),e(s,o)}return{start:function(){t!==!0&&e!==null&&i!==null&&(n=i.requestAnimationFrame(r),t=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),t=!1},setAnimationLoop:function(s){e=s},setContext:function(s){i=s}}}function Tx(i){let t=new WeakMap;function e(l,c){let h=l.array,u=l.usage,d=h.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,h,u),l.onUploadCallback();let g;if(h instanceof Float32Array)g=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)g=i.HALF_FLOAT;else if(h instanceof Uint16Array)g=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)g=i.SHORT;else if(h instanceof Uint32Array)g=i.UNSIGNED_INT;else if(h instanceof Int32Array)g=i.INT;else if(h instanceof Int8Array)g=i.BYTE;else if(h instanceof Uint8Array)g=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)g=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:g,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,h){let u=c.array,d=c.updateRanges;if(i.bindBuffer(h,l),d.length===0)i.bufferSubData(h,0,u);else{d.sort(r);let f=0;for(let g=1;g<d.length;g++){let v=d[f],m=d[g];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++f,d[f]=m)}d.length=f+1;for(let g=0,v=d.length;g<v;g++){let m=d[g];i.bufferSubData(h,m.start*u.BYTES_PER_ELEMENT,u,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),t.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=t.get(l);c&&(i.deleteBuffer(c.buffer),t.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=t.get(l);(!u||u.version<l.version)&&t.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=t.get(l);if(h===void 0)t.set(l,e(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:s,remove:o,update:a}}var Ax=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,Cx=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,Rx=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,Px=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Ix=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,Lx=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Nx=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,Dx=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Ux=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,Ox=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Fx=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Bx=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,kx=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,zx=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Vx=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Hx=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Gx=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Wx=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Xx=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,qx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,$x=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Yx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Zx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,Kx=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,jx=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Jx=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Qx=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,tv=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,ev=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,nv="gl_FragColor = linearToOutputTexel( gl_FragColor );",iv=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,rv=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,sv=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,ov=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,av=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,lv=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,cv=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,hv=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,uv=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,dv=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,fv=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,pv=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,mv=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,gv=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,xv=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,vv=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,yv=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,_v=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,bv=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,Mv=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,Sv=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,wv=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,Ev=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Tv=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Av=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,Cv=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,Rv=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,Pv=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Iv=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Lv=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Nv=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Dv=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Uv=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,Ov=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Fv=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Bv=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,kv=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,zv=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Vv=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Hv=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Gv=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Wv=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,Xv=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,qv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,$v=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Yv=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Zv=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Kv=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,jv=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,Jv=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,Qv=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,ty=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,ey=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,ny=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,iy=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,ry=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,sy=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,oy=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,ay=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,ly=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,cy=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,hy=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,uy=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,dy=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,fy=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,py=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,my=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,gy=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,xy=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,vy=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,yy=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,_y=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,by=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,My=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Sy=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,wy=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,Ey=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,Ty=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,Ay=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Cy=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Ry=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Py=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Iy=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Ly=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,Ny=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,Dy=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,Uy=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,Oy=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Fy=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,By=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,ky=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,zy=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,Vy=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Hy=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Gy=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Wy=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,Xy=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,qy=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,$y=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,Yy=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Zy=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Ky=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,jy=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Jy=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Qy=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,t_=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,e_=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,n_=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,i_=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,r_=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,s_=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Wt={alphahash_fragment:Ax,alphahash_pars_fragment:Cx,alphamap_fragment:Rx,alphamap_pars_fragment:Px,alphatest_fragment:Ix,alphatest_pars_fragment:Lx,aomap_fragment:Nx,aomap_pars_fragment:Dx,batching_pars_vertex:Ux,batching_vertex:Ox,begin_vertex:Fx,beginnormal_vertex:Bx,bsdfs:kx,iridescence_fragment:zx,bumpmap_pars_fragment:Vx,clipping_planes_fragment:Hx,clipping_planes_pars_fragment:Gx,clipping_planes_pars_vertex:Wx,clipping_planes_vertex:Xx,color_fragment:qx,color_pars_fragment:$x,color_pars_vertex:Yx,color_vertex:Zx,common:Kx,defaultnormal_vertex:jx,displacementmap_pars_vertex:Jx,displacementmap_vertex:Qx,emissivemap_fragment:tv,emissivemap_pars_fragment:ev,colorspace_fragment:nv,colorspace_pars_fragment:iv,envmap_fragment:rv,envmap_common_pars_fragment:sv,envmap_pars_fragment:ov,envmap_pars_vertex:av,envmap_physical_pars_fragment:vv,envmap_vertex:lv,fog_vertex:cv,fog_pars_vertex:hv,fog_fragment:uv,fog_pars_fragment:dv,gradientmap_pars_fragment:fv,lightmap_pars_fragment:pv,lights_lambert_fragment:mv,lights_lambert_pars_fragment:gv,lights_pars_begin:xv,lights_toon_fragment:yv,lights_toon_pars_fragment:_v,lights_phong_fragment:bv,lights_phong_pars_fragment:Mv,lights_physical_fragment:Sv,lights_physical_pars_fragment:wv,lights_fragment_begin:Ev,lights_fragment_maps:Tv,lights_fragment_end:Av,lightprobes_pars_fragment:Cv,logdepthbuf_fragment:Rv,logdepthbuf_pars_fragment:Pv,logdepthbuf_pars_vertex:Iv,logdepthbuf_vertex:Lv,map_fragment:Nv,map_pars_fragment:Dv,map_particle_fragment:Uv,map_particle_pars_fragment:Ov,metalnessmap_fragment:Fv,metalnessmap_pars_fragment:Bv,morphinstance_vertex:kv,morphcolor_vertex:zv,morphnormal_vertex:Vv,morphtarget_pars_vertex:Hv,morphtarget_vertex:Gv,normal_fragment_begin:Wv,normal_fragment_maps:Xv,normal_pars_fragment:qv,normal_pars_vertex:$v,normal_vertex:Yv,normalmap_pars_fragment:Zv,clearcoat_normal_fragment_begin:Kv,clearcoat_normal_fragment_maps:jv,clearcoat_pars_fragment:Jv,iridescence_pars_fragment:Qv,opaque_fragment:ty,packing:ey,premultiplied_alpha_fragment:ny,project_vertex:iy,dithering_fragment:ry,dithering_pars_fragment:sy,roughnessmap_fragment:oy,roughnessmap_pars_fragment:ay,shadowmap_pars_fragment:ly,shadowmap_pars_vertex:cy,shadowmap_vertex:hy,shadowmask_pars_fragment:uy,skinbase_vertex:dy,skinning_pars_vertex:fy,skinning_vertex:py,skinnormal_vertex:my,specularmap_fragment:gy,specularmap_pars_fragment:xy,tonemapping_fragment:vy,tonemapping_pars_fragment:yy,transmission_fragment:_y,transmission_pars_fragment:by,uv_pars_fragment:My,uv_pars_vertex:Sy,uv_vertex:wy,worldpos_vertex:Ey,background_vert:Ty,background_frag:Ay,backgroundCube_vert:Cy,backgroundCube_frag:Ry,cube_vert:Py,cube_frag:Iy,depth_vert:Ly,depth_frag:Ny,distance_vert:Dy,distance_frag:Uy,equirect_vert:Oy,equirect_frag:Fy,linedashed_vert:By,linedashed_frag:ky,meshbasic_vert:zy,meshbasic_frag:Vy,meshlambert_vert:Hy,meshlambert_frag:Gy,meshmatcap_vert:Wy,meshmatcap_frag:Xy,meshnormal_vert:qy,meshnormal_frag:$y,meshphong_vert:Yy,meshphong_frag:Zy,meshphysical_vert:Ky,meshphysical_frag:jy,meshtoon_vert:Jy,meshtoon_frag:Qy,points_vert:t_,points_frag:e_,shadow_vert:n_,shadow_frag:i_,sprite_vert:r_,sprite_frag:s_},po=class extends cn{constructor(t=1,e={}){super(t,t,e),this.isWebGLCubeRenderTarget=!0;let n={width:t,height:t,depth:1},r=[n,n,n,n,n,n];this.texture=new Ws(r),this._setTextureOptions(e),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(t,e){this.texture.type=e.type,this.texture.colorSpace=e.colorSpace,this.texture.generateMipmaps=e.generateMipmaps,this.texture.minFilter=e.minFilter,this.texture.magFilter=e.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new Br(5,5,5),s=new en({name:"CubemapFromEquirect",uniforms:rr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Qe,blending:tr});s.uniforms.tEquirect.value=e;let o=new Ee(r,s),a=e.minFilter;return e.minFilter===nr&&(e.minFilter=Je),new zr(1,10,this).update(t,o),e.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(t,e=!0,n=!0,r=!0){let s=t.getRenderTarget();for(let o=0;o<6;o++)t.setRenderTarget(this,o),t.clear(e,n,r);t.setRenderTarget(s)}},Dl=class{constructor(t,e){this._renderer=t,this._name=e,this._cubeCamera=new zr(1,10,null),this._boxMesh=new Ee(new Br(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(t,e){let n;return t.mapping===fi||t.mapping===Ni?(this._cubemapMaterial===null&&(this._cubemapMaterial=pp(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=t.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=fp(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=t,this.render(e,0,n),e}render(t,e,n){let r=this._boxMesh,s=this._cubeCamera;r.material=n,s.renderTarget=t,s.activeMipmapLevel=e;let o=t.width>>e;t.viewport.set(0,0,o,o),s.update(this._renderer,r),t.viewport.set(0,0,t.width,t.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=pp(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=fp(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(t){this._boxMesh.material=t,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Ul(i,t,e){return new po(i,{minFilter:nr,generateMipmaps:t,type:Dn,colorSpace:Ns,depthBuffer:e})}function $r(i,t,e){return new en({name:i,uniforms:t,vertexShader:Wt.cube_vert,fragmentShader:e,side:Qe,blending:tr,depthTest:!1,depthWrite:!1})}function fp(i){return $r(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function pp(i){return $r(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var o_=256,mp=256,a_=512,hu=class{constructor(t){this._cubeMapGenerator=new Dl(t,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(t,e,n=null){let r=e*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(ho(6/s),16),o_),a=Math.min(2*o,mp),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=Ul(o,!1,!1),n.texture.minFilter=Je);let u=this._getSourceTarget(t);this._blurMaterial===null&&(this._blurMaterial=l_());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(t){let e=t.image,r=t.mapping===fi||t.mapping===Ni?e[0].width||e[0].image.width:e.width/8,s=Math.min(Math.max(ho(r),mp),a_);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Ul(s,!0,!1)),this._cubeMapGenerator.fromTexture(t,this._sourceTarget),this._sourceTarget}};function l_(){return $r("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var xt={common:{diffuse:{value:new $t(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new kt},alphaMap:{value:null},alphaMapTransform:{value:new kt},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new kt}},envmap:{envMap:{value:null},envMapRotation:{value:new kt},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new kt}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new kt}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new kt},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new kt},normalScale:{value:new At(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new kt},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new kt}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new kt}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new kt}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new $t(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new $t(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new kt},alphaTest:{value:0},uvTransform:{value:new kt}},sprite:{diffuse:{value:new $t(16777215)},opacity:{value:1},center:{value:new At(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new kt},alphaMap:{value:null},alphaMapTransform:{value:new kt},alphaTest:{value:0}}},jn={basic:{uniforms:Ye([xt.common,xt.specularmap,xt.envmap,xt.aomap,xt.lightmap,xt.fog]),vertexShader:Wt.meshbasic_vert,fragmentShader:Wt.meshbasic_frag},lambert:{uniforms:Ye([xt.common,xt.specularmap,xt.envmap,xt.aomap,xt.lightmap,xt.emissivemap,xt.bumpmap,xt.normalmap,xt.displacementmap,xt.fog,xt.lights,{emissive:{value:new $t(0)},envMapIntensity:{value:1}}]),vertexShader:Wt.meshlambert_vert,fragmentShader:Wt.meshlambert_frag},phong:{uniforms:Ye([xt.common,xt.specularmap,xt.envmap,xt.aomap,xt.lightmap,xt.emissivemap,xt.bumpmap,xt.normalmap,xt.displacementmap,xt.fog,xt.lights,{emissive:{value:new $t(0)},specular:{value:new $t(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Wt.meshphong_vert,fragmentShader:Wt.meshphong_frag},standard:{uniforms:Ye([xt.common,xt.envmap,xt.aomap,xt.lightmap,xt.emissivemap,xt.bumpmap,xt.normalmap,xt.displacementmap,xt.roughnessmap,xt.metalnessmap,xt.fog,xt.lights,{emissive:{value:new $t(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Wt.meshphysical_vert,fragmentShader:Wt.meshphysical_frag},toon:{uniforms:Ye([xt.common,xt.aomap,xt.lightmap,xt.emissivemap,xt.bumpmap,xt.normalmap,xt.displacementmap,xt.gradientmap,xt.fog,xt.lights,{emissive:{value:new $t(0)}}]),vertexShader:Wt.meshtoon_vert,fragmentShader:Wt.meshtoon_frag},matcap:{uniforms:Ye([xt.common,xt.bumpmap,xt.normalmap,xt.displacementmap,xt.fog,{matcap:{value:null}}]),vertexShader:Wt.meshmatcap_vert,fragmentShader:Wt.meshmatcap_frag},points:{uniforms:Ye([xt.points,xt.fog]),vertexShader:Wt.points_vert,fragmentShader:Wt.points_frag},dashed:{uniforms:Ye([xt.common,xt.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Wt.linedashed_vert,fragmentShader:Wt.linedashed_frag},depth:{uniforms:Ye([xt.common,xt.displacementmap]),vertexShader:Wt.depth_vert,fragmentShader:Wt.depth_frag},normal:{uniforms:Ye([xt.common,xt.bumpmap,xt.normalmap,xt.displacementmap,{opacity:{value:1}}]),vertexShader:Wt.meshnormal_vert,fragmentShader:Wt.meshnormal_frag},sprite:{uniforms:Ye([xt.sprite,xt.fog]),vertexShader:Wt.sprite_vert,fragmentShader:Wt.sprite_frag},background:{uniforms:{uvTransform:{value:new kt},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Wt.background_vert,fragmentShader:Wt.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new kt}},vertexShader:Wt.backgroundCube_vert,fragmentShader:Wt.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Wt.cube_vert,fragmentShader:Wt.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Wt.equirect_vert,fragmentShader:Wt.equirect_frag},distance:{uniforms:Ye([xt.common,xt.displacementmap,{referencePosition:{value:new D},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Wt.distance_vert,fragmentShader:Wt.distance_frag},shadow:{uniforms:Ye([xt.lights,xt.fog,{color:{value:new $t(0)},opacity:{value:1}}]),vertexShader:Wt.shadow_vert,fragmentShader:Wt.shadow_frag}};jn.physical={uniforms:Ye([jn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new kt},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new kt},clearcoatNormalScale:{value:new At(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new kt},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new kt},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new kt},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new kt},sheen:{value:0},sheenColor:{value:new $t(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new kt},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new kt},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new kt},transmissionSamplerSize:{value:new At},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new kt},attenuationDistance:{value:0},attenuationColor:{value:new $t(0)},specularColor:{value:new $t(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new kt},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new kt},anisotropyVector:{value:new At},anisotropyMap:{value:null},anisotropyMapTransform:{value:new kt}}]),vertexShader:Wt.meshphysical_vert,fragmentShader:Wt.meshphysical_frag};var Ll={r:0,b:0,g:0},c_=new jt,Up=new kt;Up.set(-1,0,0,0,1,0,0,0,1);function h_(i,t,e,n,r,s){let o=new $t(0),a=r===!0?0:1,l,c,h=null,u=0,d=null,f=new WeakMap,g=null;function v(T){let _=T.isScene===!0?T.background:null;if(_&&_.isTexture){let x=_.mapping;(x===fi||x===Ni||x===no||x===io)&&T.backgroundBlurriness>0&&_.isPMREMTexture===!1?_=m(T):_=t.get(_)}return _}function m(T){let _=T.background,x=f.get(T);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(T,x));let M=T.backgroundBlurriness;if(x.texture!==_||x.version!==_.pmremVersion||x.blurriness!==M){let P=_.image;if(!(P&&(_.isCubeTexture===!0?P.length===6&&P.includes(void 0)===!1:P.height>0)))return null;g===null&&(g=new hu(i)),x.renderTarget=g.fromTexture(_,M,x.renderTarget),x.texture!==_&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),_.addEventListener("dispose",x.onTextureDispose),x.texture=_),x.version=_.pmremVersion,x.blurriness=M}return x.renderTarget.texture}function p(T){let _=!1,x=v(T);x===null?E(o,a):x&&x.isColor&&(E(x,1),_=!0);let M=i.xr.getEnvironmentBlendMode();M==="additive"?e.buffers.color.setClear(0,0,0,1,s):M==="alpha-blend"&&e.buffers.color.setClear(0,0,0,0,s),(i.autoClear||_)&&(e.buffers.depth.setTest(!0),e.buffers.depth.setMask(!0),e.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function y(T,_){let x=v(_);x&&x.isCubeTexture?(c===void 0&&(c=new Ee(new Br(1,1,1),new en({name:"BackgroundCubeMaterial",uniforms:rr(jn.backgroundCube.uniforms),vertexShader:jn.backgroundCube.vertexShader,fragmentShader:jn.backgroundCube.fragmentShader,side:Qe,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(M,P,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=_.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=_.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(c_.makeRotationFromEuler(_.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(Up),c.material.toneMapped=Zt.getTransfer(x.colorSpace)!==ne,(h!==x||u!==x.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,h=x,u=x.version,d=i.toneMapping),c.layers.enableAll(),T.unshift(c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new Ee(new Ji(2,2),new en({name:"BackgroundMaterial",uniforms:rr(jn.background.uniforms),vertexShader:jn.background.vertexShader,fragmentShader:jn.background.fragmentShader,side:Li,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=_.backgroundIntensity,l.material.toneMapped=Zt.getTransfer(x.colorSpace)!==ne,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(h!==x||u!==x.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,h=x,u=x.version,d=i.toneMapping),l.layers.enableAll(),T.unshift(l,l.geometry,l.material,0,0,null))}function E(T,_){T.getRGB(Ll,ru(i)),e.buffers.color.setClear(Ll.r,Ll.g,Ll.b,_,s)}function w(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,g!==null&&(g.dispose(),g=null)}return{getClearColor:function(){return o},setClearColor:function(T,_=1){o.set(T),a=_,E(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(T){a=T,E(o,a)},render:p,addToRenderList:y,dispose:w}}function u_(i,t){let e=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},r=d(null),s=r,o=!1;function a(U,L,N,F,z){let G=!1,k=u(U,F,N,L);s!==k&&(s=k,c(s.object)),G=f(U,F,N,z),G&&g(U,F,N,z),z!==null&&t.update(z,i.ELEMENT_ARRAY_BUFFER),(G||o)&&(o=!1,w(U,L,N,F),z!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,t.get(z).buffer))}function l(){return i.createVertexArray()}function c(U){return i.bindVertexArray(U)}function h(U){return i.deleteVertexArray(U)}function u(U,L,N,F){let z=F.wireframe===!0,G=n[L.id];G===void 0&&(G={},n[L.id]=G);let k=U.isInstancedMesh===!0?U.id:0,Y=G[k];Y===void 0&&(Y={},G[k]=Y);let W=Y[N.id];W===void 0&&(W={},Y[N.id]=W);let K=W[z];return K===void 0&&(K=d(l()),W[z]=K),K}function d(U){let L=[],N=[],F=[];for(let z=0;z<e;z++)L[z]=0,N[z]=0,F[z]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:L,enabledAttributes:N,attributeDivisors:F,object:U,attributes:{},index:null}}function f(U,L,N,F){let z=s.attributes,G=L.attributes,k=0,Y=N.getAttributes();for(let W in Y)if(Y[W].location>=0){let st=z[W],pt=G[W];if(pt===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(pt=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(pt=U.instanceColor)),st===void 0||st.attribute!==pt||pt&&st.data!==pt.data)return!0;k++}return s.attributesNum!==k||s.index!==F}function g(U,L,N,F){let z={},G=L.attributes,k=0,Y=N.getAttributes();for(let W in Y)if(Y[W].location>=0){let st=G[W];st===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(st=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(st=U.instanceColor));let pt={};pt.attribute=st,st&&st.data&&(pt.data=st.data),z[W]=pt,k++}s.attributes=z,s.attributesNum=k,s.index=F}function v(){let U=s.newAttributes;for(let L=0,N=U.length;L<N;L++)U[L]=0}function m(U){p(U,0)}function p(U,L){let N=s.newAttributes,F=s.enabledAttributes,z=s.attributeDivisors;N[U]=1,F[U]===0&&(i.enableVertexAttribArray(U),F[U]=1),z[U]!==L&&(i.vertexAttribDivisor(U,L),z[U]=L)}function y(){let U=s.newAttributes,L=s.enabledAttributes;for(let N=0,F=L.length;N<F;N++)L[N]!==U[N]&&(i.disableVertexAttribArray(N),L[N]=0)}function E(U,L,N,F,z,G,k){k===!0?i.vertexAttribIPointer(U,L,N,z,G):i.vertexAttribPointer(U,L,N,F,z,G)}function w(U,L,N,F){v();let z=F.attributes,G=N.getAttributes(),k=L.defaultAttributeValues;for(let Y in G){let W=G[Y];if(W.location>=0){let K=z[Y];if(K===void 0&&(Y==="instanceMatrix"&&U.instanceMatrix&&(K=U.instanceMatrix),Y==="instanceColor"&&U.instanceColor&&(K=U.instanceColor)),K!==void 0){let st=K.normalized,pt=K.itemSize,It=t.get(K);if(It===void 0)continue;let $=It.buffer,it=It.type,vt=It.bytesPerElement,Ct=it===i.INT||it===i.UNSIGNED_INT||K.gpuType===Ka;if(K.isInterleavedBufferAttribute){let lt=K.data,Ot=lt.isInterleavedBuffer===!0?lt.stride:lt.itemSize,de=K.offset;if(lt.isInstancedInterleavedBuffer||lt.isInstancedBufferAttribute){for(let Rt=0;Rt<W.locationSize;Rt++)p(W.location+Rt,lt.meshPerAttribute);U.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=lt.meshPerAttribute*lt.count)}else for(let Rt=0;Rt<W.locationSize;Rt++)m(W.location+Rt);i.bindBuffer(i.ARRAY_BUFFER,$);for(let Rt=0;Rt<W.locationSize;Rt++)E(W.location+Rt,pt/W.locationSize,it,st,Ot*vt,(de+pt/W.locationSize*Rt)*vt,Ct)}else{if(K.isInstancedBufferAttribute){for(let lt=0;lt<W.locationSize;lt++)p(W.location+lt,K.meshPerAttribute);U.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=K.meshPerAttribute*K.count)}else for(let lt=0;lt<W.locationSize;lt++)m(W.location+lt);i.bindBuffer(i.ARRAY_BUFFER,$);for(let lt=0;lt<W.locationSize;lt++)E(W.location+lt,pt/W.locationSize,it,st,pt*vt,pt/W.locationSize*lt*vt,Ct)}}else if(k!==void 0){let st=k[Y];if(st!==void 0)switch(st.length){case 2:i.vertexAttrib2fv(W.location,st);break;case 3:i.vertexAttrib3fv(W.location,st);break;case 4:i.vertexAttrib4fv(W.location,st);break;default:i.vertexAttrib1fv(W.location,st)}}}}y()}function T(){P();for(let U in n){let L=n[U];for(let N in L){let F=L[N];for(let z in F){let G=F[z];for(let k in G)h(G[k].object),delete G[k];delete F[z]}}delete n[U]}}function _(U){if(n[U.id]===void 0)return;let L=n[U.id];for(let N in L){let F=L[N];for(let z in F){let G=F[z];for(let k in G)h(G[k].object),delete G[k];delete F[z]}}delete n[U.id]}function x(U){for(let L in n){let N=n[L];for(let F in N){let z=N[F];if(z[U.id]===void 0)continue;let G=z[U.id];for(let k in G)h(G[k].object),delete G[k];delete z[U.id]}}}function M(U){for(let L in n){let N=n[L],F=U.isInstancedMesh===!0?U.id:0,z=N[F];if(z!==void 0){for(let G in z){let k=z[G];for(let Y in k)h(k[Y].object),delete k[Y];delete z[G]}delete N[F],Object.keys(N).length===0&&delete n[L]}}}function P(){C(),o=!0,s!==r&&(s=r,c(s.object))}function C(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:P,resetDefaultState:C,dispose:T,releaseStatesOfGeometry:_,releaseStatesOfObject:M,releaseStatesOfProgram:x,initAttributes:v,enableAttribute:m,disableUnusedAttributes:y}}function d_(i,t,e){let n;function r(l){n=l}function s(l,c){i.drawArrays(n,l,c),e.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),e.update(c,n,h))}function a(l,c,h){if(h===0)return;t.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);let d=0;for(let f=0;f<h;f++)d+=c[f];e.update(d,n,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function f_(i,t,e,n){let r;function s(){if(r!==void 0)return r;if(t.has("EXT_texture_filter_anisotropic")===!0){let x=t.get("EXT_texture_filter_anisotropic");r=i.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(x){return!(x!==Un&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let M=x===Dn&&(t.has("EXT_color_buffer_half_float")||t.has("EXT_color_buffer_float"));return!(x!==fn&&x!==Mn&&!M&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=e.precision!==void 0?e.precision:"highp",h=l(c);h!==c&&(Lt("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=e.reversedDepthBuffer===!0&&t.has("EXT_clip_control"),d=e.logarithmicDepthBuffer===!0&&u===!1;e.reversedDepthBuffer===!0&&u===!1&&Lt("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),e.logarithmicDepthBuffer===!0&&u===!0&&Lt("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),g=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),m=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),p=i.getParameter(i.MAX_VERTEX_ATTRIBS),y=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),E=i.getParameter(i.MAX_VARYING_VECTORS),w=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),T=i.getParameter(i.MAX_SAMPLES),_=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:f,maxVertexTextures:g,maxTextureSize:v,maxCubemapSize:m,maxAttributes:p,maxVertexUniforms:y,maxVaryings:E,maxFragmentUniforms:w,maxSamples:T,samples:_}}function p_(i){let t=this,e=null,n=0,r=!1,s=!1,o=new je,a=new kt,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(u,d){let f=u.length!==0||d||n!==0||r;return r=d,n=u.length,f},this.beginShadows=function(){s=!0,h(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(u,d){e=h(u,d,0)},this.setState=function(u,d,f){let g=u.clippingPlanes,v=u.clipIntersection,m=u.clipShadows,p=i.get(u);if(!r||g===null||g.length===0||s&&!m)s?h(null):c();else{let y=s?0:n,E=y*4,w=p.clippingState||null;l.value=w,w=h(g,d,E,f);for(let T=0;T!==E;++T)w[T]=e[T];p.clippingState=w,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==e&&(l.value=e,l.needsUpdate=n>0),t.numPlanes=n,t.numIntersection=0}function h(u,d,f,g){let v=u!==null?u.length:0,m=null;if(v!==0){if(m=l.value,g!==!0||m===null){let p=f+v*4,y=d.matrixWorldInverse;a.getNormalMatrix(y),(m===null||m.length<p)&&(m=new Float32Array(p));for(let E=0,w=f;E!==v;++E,w+=4)o.copy(u[E]).applyMatrix4(y,a),o.normal.toArray(m,w),m[w+3]=o.constant}l.value=m,l.needsUpdate=!0}return t.numPlanes=v,t.numIntersection=0,m}}var gp=256,m_=3,g_=20,Op=256,Fp=16,x_=3,v_=new D,y_=new $t,Ol=class i{constructor(t){this._renderer=t,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Dl(t,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(t,e=0,n=.1,r=100,s={}){let{size:o=256,position:a=v_}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);e>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,g=l.autoClearStencil,v=t.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(t.background=l.getClearColor(y_));let m=new zr(n,r,h);return m.position.copy(a),m.update(l,t),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=g,t.background=v,e>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,e)),this._applyPMREM(c),c}fromEquirectangular(t,e=null){return this._fromTexture(t,e)}fromCubemap(t,e=null){return this._fromTexture(t,e)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(t,e){return e>0?1-Math.sqrt(1-t/e):0}_setSize(t){this._cubeSize=Math.max(gp,ho(t))}_fromTexture(t,e){t.mapping===fi||t.mapping===Ni?this._setSize(t.image.length===0?gp:t.image[0].width||t.image[0].image.width):this._setSize(t.image.width/4);let n=e||this._allocateTarget();return this._cubeMapGenerator.fromTexture(t,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let t=this._cubeSize,e=Ul(t,!1,!1),n=Math.log2(t)-m_;for(let r=0;r<=n;r++)e.texture.mipmaps.push({width:t>>r,height:t>>r});return e.texture.name="PMREM",e.texture.isPMREMTexture=!0,e}_getSourceTarget(t=!1){let e=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==e||t&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Ul(e,!0,t)),this._sourceTarget}_applyPMREM(t){this._ggxMaterial===null&&(this._ggxMaterial=__(),this._integrationMaterial=b_());let e=this._cubeSize,n=t.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(e/Fp);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-x_)s.roughness.value=a,this._cubeMapGenerator.render(t,o,this._integrationMaterial);else{let l=a>0?Math.log2(e)+.5*Math.log2(6/(Op*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(t,o,this._ggxMaterial)}}}_blur(t,e){this._blurMaterial===null&&(this._blurMaterial=M_());let n=this._blurMaterial,r=n.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(e,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(t,0,n),r.envMap.value=t.texture,this._cubeMapGenerator.render(s,0,n)}};function __(){return $r("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Op}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function b_(){return $r("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Fp}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function M_(){return $r("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${g_}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function S_(i){let t=new WeakMap,e=new WeakMap,n=null;function r(d,f=!1){return d==null?null:f?o(d):s(d)}function s(d){if(d&&d.isTexture){let f=d.mapping;if(f===no||f===io)if(t.has(d)){let g=t.get(d).texture;return a(g,d.mapping)}else{let g=d.image;if(g&&g.height>0){let v=new po(g.height);return v.fromEquirectangularTexture(i,d),t.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,g=f===no||f===io,v=f===fi||f===Ni;if(g||v){let m=e.get(d),p=m!==void 0?m.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==p)return n===null&&(n=new Ol(i)),m=g?n.fromEquirectangular(d,m):n.fromCubemap(d,m),m.texture.pmremVersion=d.pmremVersion,e.set(d,m),m.texture;if(m!==void 0)return m.texture;{let y=d.image;return g&&y&&y.height>0||v&&y&&l(y)?(n===null&&(n=new Ol(i)),m=g?n.fromEquirectangular(d):n.fromCubemap(d),m.texture.pmremVersion=d.pmremVersion,e.set(d,m),d.addEventListener("dispose",h),m.texture):null}}}return d}function a(d,f){return f===no?d.mapping=fi:f===io&&(d.mapping=Ni),d}function l(d){let f=0,g=6;for(let v=0;v<g;v++)d[v]!==void 0&&f++;return f===g}function c(d){let f=d.target;f.removeEventListener("dispose",c);let g=t.get(f);g!==void 0&&(t.delete(f),g.dispose())}function h(d){let f=d.target;f.removeEventListener("dispose",h);let g=e.get(f);g!==void 0&&(e.delete(f),g.dispose())}function u(){t=new WeakMap,e=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:r,dispose:u}}function w_(i){let t={};function e(n){if(t[n]!==void 0)return t[n];let r=i.getExtension(n);return t[n]=r,r}return{has:function(n){return e(n)!==null},init:function(){e("EXT_color_buffer_float"),e("WEBGL_clip_cull_distance"),e("OES_texture_float_linear"),e("EXT_color_buffer_half_float"),e("WEBGL_multisampled_render_to_texture"),e("WEBGL_render_shared_exponent")},get:function(n){let r=e(n);return r===null&&Wn("WebGLRenderer: "+n+" extension not supported."),r}}}function E_(i,t,e,n){let r={},s=new WeakMap,o=new FinalizationRegistry(g=>delete r[g]);function a(g){l(g.target)}function l(g){g.index!==null&&t.remove(g.index);for(let m in g.attributes)t.remove(g.attributes[m]);g.removeEventListener("dispose",a),delete r[g.id],o.unregister(g);let v=s.get(g);v&&(t.remove(v),s.delete(g)),n.releaseStatesOfGeometry(g),g.isInstancedBufferGeometry===!0&&delete g._maxInstanceCount,e.memory.geometries--}function c(g,v){return r[v.id]!==void 0||(v.addEventListener("dispose",a),r[v.id]=new WeakRef(v),o.register(v,v.id,v),e.memory.geometries++),v}function h(g){let v=g.attributes;for(let m in v)t.update(v[m],i.ARRAY_BUFFER)}function u(g){let v=g.index,m=g.attributes.position,p=0;if(m===void 0)return;let y=v!==null?v.count:m.count-1,E=m.count>=65535?Vs:zs,w=new E(Math.ceil(y/3)*6,1),T=w.array;if(v!==null){let x=v.array;p=v.version;for(let M=0,P=0;M<y;M+=3){let C=x[M+0],U=x[M+1],L=x[M+2];T[P++]=C,T[P++]=U,T[P++]=U,T[P++]=L,T[P++]=L,T[P++]=C}}else{p=m.version;for(let x=0,M=0;x<y;x+=3){let P=x+0,C=x+1,U=x+2;T[M++]=P,T[M++]=C,T[M++]=C,T[M++]=U,T[M++]=U,T[M++]=P}}w.version=p;let _=s.get(g);_&&t.remove(_),s.set(g,w)}function d(g){let v=s.get(g);if(v){let m=g.index;m!==null&&v.version<m.version&&u(g)}else u(g);return s.get(g)}function f(){for(let g in r){let v=r[g].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:f}}function T_(i,t,e){let n;function r(u){n=u}let s,o;function a(u){s=u.type,o=u.bytesPerElement}function l(u,d){i.drawElements(n,d,s,u*o),e.update(d,n,1)}function c(u,d,f){f!==0&&(i.drawElementsInstanced(n,d,s,u*o,f),e.update(d,n,f))}function h(u,d,f){if(f===0)return;t.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,s,u,0,f);let v=0;for(let m=0;m<f;m++)v+=d[m];e.update(v,n,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function A_(i){let t={geometries:0,textures:0},e={frame:0,calls:0,triangles:0,points:0,lines:0};function n(s,o,a){switch(e.calls++,o){case i.TRIANGLES:e.triangles+=a*(s/3);break;case i.LINES:e.lines+=a*(s/2);break;case i.LINE_STRIP:e.lines+=a*(s-1);break;case i.LINE_LOOP:e.lines+=a*s;break;case i.POINTS:e.points+=a*s;break;default:Nt("WebGLInfo: Unknown draw mode:",o);break}}function r(){e.calls=0,e.triangles=0,e.points=0,e.lines=0}return{memory:t,render:e,programs:null,autoReset:!0,reset:r,update:n}}function C_(i,t,e){let n=new WeakMap,r=new ce;function s(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=n.get(a);if(d===void 0||d.count!==u){let P=function(){x.dispose(),n.delete(a),a.removeEventListener("dispose",P)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,g=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],p=a.morphAttributes.normal||[],y=a.morphAttributes.color||[],E=0;f===!0&&(E=1),g===!0&&(E=2),v===!0&&(E=3);let w=a.attributes.position.count*E,T=1;w>t.maxTextureSize&&(T=Math.ceil(w/t.maxTextureSize),w=t.maxTextureSize);let _=new Float32Array(w*T*4*u),x=new Fs(_,w,T,u);x.type=Mn,x.needsUpdate=!0;let M=E*4;for(let C=0;C<u;C++){let U=m[C],L=p[C],N=y[C],F=w*T*4*C;for(let z=0;z<U.count;z++){let G=z*M;f===!0&&(r.fromBufferAttribute(U,z),_[F+G+0]=r.x,_[F+G+1]=r.y,_[F+G+2]=r.z,_[F+G+3]=0),g===!0&&(r.fromBufferAttribute(L,z),_[F+G+4]=r.x,_[F+G+5]=r.y,_[F+G+6]=r.z,_[F+G+7]=0),v===!0&&(r.fromBufferAttribute(N,z),_[F+G+8]=r.x,_[F+G+9]=r.y,_[F+G+10]=r.z,_[F+G+11]=N.itemSize===4?r.w:1)}}d={count:u,texture:x,size:new At(w,T)},n.set(a,d),a.addEventListener("dispose",P)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,e);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let g=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",g),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,e),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:s}}function R_(i,t,e,n,r){let s=new WeakMap;function o(c){let h=r.render.frame,u=c.geometry,d=t.get(c,u);if(s.get(d)!==h&&(t.update(d),s.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==h&&(e.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&e.update(c.instanceColor,i.ARRAY_BUFFER),s.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;s.get(f)!==h&&(f.update(),s.set(f,h))}return d}function a(){s=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),e.remove(h.instanceMatrix),h.instanceColor!==null&&e.remove(h.instanceColor)}return{update:o,dispose:a}}var P_={[Dh]:"LINEAR_TONE_MAPPING",[Uh]:"REINHARD_TONE_MAPPING",[Oh]:"CINEON_TONE_MAPPING",[Fh]:"ACES_FILMIC_TONE_MAPPING",[kh]:"AGX_TONE_MAPPING",[zh]:"NEUTRAL_TONE_MAPPING",[Bh]:"CUSTOM_TONE_MAPPING"};function I_(i,t,e,n,r,s){let o=new cn(t,e,{type:i,depthBuffer:r,stencilBuffer:s,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new Ce;h.setAttribute("position",new oe([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new oe([0,2,0,0,2,0],2));let u=new Da({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new Ee(h,u),f=new kr(-1,1,1,-1,0,1),g=null,v=null,m=!1,p,y=null,E=[],w=!1,T=performance.now();this.setSize=function(_,x){o.setSize(_,x),a!==null&&a.setSize(_,x),l!==null&&l.setSize(_,x);for(let M=0;M<E.length;M++){let P=E[M];P.setSize&&P.setSize(_,x)}},this.setEffects=function(_){E=_,w=E.length>0&&E[0].isRenderPass===!0;let x=o.width,M=o.height;E.length>0&&a===null&&(a=new cn(x,M,{type:Dn,depthBuffer:!1,stencilBuffer:!1}),l=new cn(x,M,{type:Dn,depthBuffer:!1,stencilBuffer:!1}));let P=r===!0&&E.some(C=>C.needsDepthTexture===!0);P!==(o.depthTexture!==null)&&(P===!0&&c===null&&(c=new di(x,M),s===!0&&(c.format=Zn,c.type=ir)),o.dispose(),o.depthTexture=P?c:null,o.resolveDepthBuffer=P,o.storeMultisampledDepthBuffer=P);for(let C=0;C<E.length;C++){let U=E[C];U.setSize&&U.setSize(x,M),P&&U.needsDepthTexture===!0&&U.setDepthTexture&&U.setDepthTexture(c)}},this.begin=function(_,x){if(m||_.toneMapping===Yn&&E.length===0)return!1;if(y=x,x!==null){let M=x.width,P=x.height;(o.width!==M||o.height!==P)&&this.setSize(M,P)}return w===!1&&_.setRenderTarget(o),p=_.toneMapping,_.toneMapping=Yn,!0},this.hasRenderPass=function(){return w},this.end=function(_){_.toneMapping=p,m=!0;let x=performance.now(),M=(x-T)/1e3;T=x;let P=o,C=a;for(let U=0;U<E.length;U++){let L=E[U];L.enabled!==!1&&(L.render(_,C,P,M),L.needsSwap!==!1&&(P=C,C=C===a?l:a))}if(g!==_.outputColorSpace||v!==_.toneMapping){g=_.outputColorSpace,v=_.toneMapping,u.defines={},Zt.getTransfer(g)===ne&&(u.defines.SRGB_TRANSFER="");let U=P_[v];U&&(u.defines[U]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=P.texture,_.setRenderTarget(y),_.render(d,f),y=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var Bp=new Be,kp=new di(1,1),zp=new qs(1),Vp=new Fs,Hp=new Aa,Gp=new Ws,xp=[],vp=[],yp=new Float32Array(16),_p=new Float32Array(9),bp=new Float32Array(4);function Yr(i,t,e){let n=i[0];if(n<=0||n>0)return i;let r=t*e,s=xp[r];if(s===void 0&&(s=new Float32Array(r),xp[r]=s),t!==0){n.toArray(s,0);for(let o=1,a=0;o!==t;++o)a+=e,i[o].toArray(s,a)}return s}function Ne(i,t){if(i.length!==t.length)return!1;for(let e=0,n=i.length;e<n;e++)if(i[e]!==t[e])return!1;return!0}function De(i,t){for(let e=0,n=t.length;e<n;e++)i[e]=t[e]}function Bl(i,t){let e=vp[t];e===void 0&&(e=new Int32Array(t),vp[t]=e);for(let n=0;n!==t;++n)e[n]=i.allocateTextureUnit();return e}function L_(i,t){let e=this.cache;e[0]!==t&&(i.uniform1f(this.addr,t),e[0]=t)}function N_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2f(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2fv(this.addr,t),De(e,t)}}function D_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3f(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else if(t.r!==void 0)(e[0]!==t.r||e[1]!==t.g||e[2]!==t.b)&&(i.uniform3f(this.addr,t.r,t.g,t.b),e[0]=t.r,e[1]=t.g,e[2]=t.b);else{if(Ne(e,t))return;i.uniform3fv(this.addr,t),De(e,t)}}function U_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4f(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4fv(this.addr,t),De(e,t)}}function O_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix2fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;bp.set(n),i.uniformMatrix2fv(this.addr,!1,bp),De(e,n)}}function F_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix3fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;_p.set(n),i.uniformMatrix3fv(this.addr,!1,_p),De(e,n)}}function B_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix4fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;yp.set(n),i.uniformMatrix4fv(this.addr,!1,yp),De(e,n)}}function k_(i,t){let e=this.cache;t=Number(t),e[0]!==t&&(i.uniform1i(this.addr,t),e[0]=t)}function z_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2i(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2iv(this.addr,t),De(e,t)}}function V_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3i(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(Ne(e,t))return;i.uniform3iv(this.addr,t),De(e,t)}}function H_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4i(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4iv(this.addr,t),De(e,t)}}function G_(i,t){let e=this.cache;e[0]!==t&&(i.uniform1ui(this.addr,t),e[0]=t)}function W_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2ui(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2uiv(this.addr,t),De(e,t)}}function X_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3ui(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(Ne(e,t))return;i.uniform3uiv(this.addr,t),De(e,t)}}function q_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4ui(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4uiv(this.addr,t),De(e,t)}}function kl(i){return i.version===0&&(i.compareFunction=Qh,i.needsUpdate=!0),i}function $_(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_2D_SHADOW?s=kl(kp):s=Bp,e.setTexture2D(t||s,r)}function Y_(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture3D(t||Hp,r)}function Z_(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_CUBE_SHADOW?s=kl(zp):s=Gp,e.setTextureCube(t||s,r)}function K_(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture2DArray(t||Vp,r)}function j_(i){switch(i){case 5126:return L_;case 35664:return N_;case 35665:return D_;case 35666:return U_;case 35674:return O_;case 35675:return F_;case 35676:return B_;case 5124:case 35670:return k_;case 35667:case 35671:return z_;case 35668:case 35672:return V_;case 35669:case 35673:return H_;case 5125:return G_;case 36294:return W_;case 36295:return X_;case 36296:return q_;case 35678:case 36198:case 36298:case 36306:case 35682:return $_;case 35679:case 36299:case 36307:return Y_;case 35680:case 36300:case 36308:case 36293:return Z_;case 36289:case 36303:case 36311:case 36292:return K_}}function J_(i,t){i.uniform1fv(this.addr,t)}function Q_(i,t){let e=Yr(t,this.size,2);i.uniform2fv(this.addr,e)}function tb(i,t){let e=Yr(t,this.size,3);i.uniform3fv(this.addr,e)}function eb(i,t){let e=Yr(t,this.size,4);i.uniform4fv(this.addr,e)}function nb(i,t){let e=Yr(t,this.size,4);i.uniformMatrix2fv(this.addr,!1,e)}function ib(i,t){let e=Yr(t,this.size,9);i.uniformMatrix3fv(this.addr,!1,e)}function rb(i,t){let e=Yr(t,this.size,16);i.uniformMatrix4fv(this.addr,!1,e)}function sb(i,t){i.uniform1iv(this.addr,t)}function ob(i,t){i.uniform2iv(this.addr,t)}function ab(i,t){i.uniform3iv(this.addr,t)}function lb(i,t){i.uniform4iv(this.addr,t)}function cb(i,t){i.uniform1uiv(this.addr,t)}function hb(i,t){i.uniform2uiv(this.addr,t)}function ub(i,t){i.uniform3uiv(this.addr,t)}function db(i,t){i.uniform4uiv(this.addr,t)}function fb(i,t,e){let n=this.cache,r=t.length,s=Bl(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));let o;this.type===i.SAMPLER_2D_SHADOW?o=kl(kp):o=Bp;for(let a=0;a!==r;++a)e.setTexture2D(t[a]||o,s[a])}function pb(i,t,e){let n=this.cache,r=t.length,s=Bl(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));for(let o=0;o!==r;++o)e.setTexture3D(t[o]||Hp,s[o])}function mb(i,t,e){let n=this.cache,r=t.length,s=Bl(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=kl(zp):o=Gp;for(let a=0;a!==r;++a)e.setTextureCube(t[a]||o,s[a])}function gb(i,t,e){let n=this.cache,r=t.length,s=Bl(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));for(let o=0;o!==r;++o)e.setTexture2DArray(t[o]||Vp,s[o])}function xb(i){switch(i){case 5126:return J_;case 35664:return Q_;case 35665:return tb;case 35666:return eb;case 35674:return nb;case 35675:return ib;case 35676:return rb;case 5124:case 35670:return sb;case 35667:case 35671:return ob;case 35668:case 35672:return ab;case 35669:case 35673:return lb;case 5125:return cb;case 36294:return hb;case 36295:return ub;case 36296:return db;case 35678:case 36198:case 36298:case 36306:case 35682:return fb;case 35679:case 36299:case 36307:return pb;case 35680:case 36300:case 36308:case 36293:return mb;case 36289:case 36303:case 36311:case 36292:return gb}}var uu=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.setValue=j_(e.type)}},du=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.size=e.size,this.setValue=xb(e.type)}},fu=class{constructor(t){this.id=t,this.seq=[],this.map={}}setValue(t,e,n){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(t,e[a.id],n)}}},lu=/(\w+)(\])?(\[|\.)?/g;function Mp(i,t){i.seq.push(t),i.map[t.id]=t}function vb(i,t,e){let n=i.name,r=n.length;for(lu.lastIndex=0;;){let s=lu.exec(n),o=lu.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){Mp(e,c===void 0?new uu(a,i,t):new du(a,i,t));break}else{let u=e.map[a];u===void 0&&(u=new fu(a),Mp(e,u)),e=u}}}var qr=class{constructor(t,e){this.seq=[],this.map={};let n=t.getProgramParameter(e,t.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=t.getActiveUniform(e,o),l=t.getUniformLocation(e,a.name);vb(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===t.SAMPLER_2D_SHADOW||o.type===t.SAMPLER_CUBE_SHADOW||o.type===t.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(t,e,n,r){let s=this.map[e];s!==void 0&&s.setValue(t,n,r)}setOptional(t,e,n){let r=e[n];r!==void 0&&this.setValue(t,n,r)}static upload(t,e,n,r){for(let s=0,o=e.length;s!==o;++s){let a=e[s],l=n[a.id];l.needsUpdate!==!1&&a.setValue(t,l.value,r)}}static seqWithValue(t,e){let n=[];for(let r=0,s=t.length;r!==s;++r){let o=t[r];o.id in e&&n.push(o)}return n}};function Sp(i,t,e){let n=i.createShader(t);return i.shaderSource(n,e),i.compileShader(n),n}var yb=37297,_b=0;function bb(i,t){let e=i.split(`
`),n=[],r=Math.max(t-6,0),s=Math.min(t+6,e.length);for(let o=r;o<s;o++){let a=o+1;n.push(`${a===t?">":" "} ${a}: ${e[o]}`)}return n.join(`
`)}var wp=new kt;function Mb(i){Zt._getMatrix(wp,Zt.workingColorSpace,i);let t=`mat3( ${wp.elements.map(e=>e.toFixed(4))} )`;switch(Zt.getTransfer(i)){case Ds:return[t,"LinearTransferOETF"];case ne:return[t,"sRGBTransferOETF"];default:return Lt("WebGLProgram: Unsupported color space: ",i),[t,"LinearTransferOETF"]}}function Ep(i,t,e){let n=i.getShaderParameter(t,i.COMPILE_STATUS),s=(i.getShaderInfoLog(t)||"").trim();if(n&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return e.toUpperCase()+`

`+s+`

`+bb(i.getShaderSource(t),a)}else return s}function Sb(i,t){let e=Mb(t);return[`vec4 ${i}( vec4 value ) {`,`	return ${e[1]}( vec4( ${e[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var wb={[Dh]:"Linear",[Uh]:"Reinhard",[Oh]:"Cineon",[Fh]:"ACESFilmic",[kh]:"AgX",[zh]:"Neutral",[Bh]:"Custom"};function Eb(i,t){let e=wb[t];return e===void 0?(Lt("WebGLProgram: Unsupported toneMapping:",t),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+e+"ToneMapping( color ); }"}var Nl=new D;function Tb(){Zt.getLuminanceCoefficients(Nl);let i=Nl.x.toFixed(4),t=Nl.y.toFixed(4),e=Nl.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${t}, ${e} );`,"	return dot( weights, rgb );","}"].join(`
`)}function Ab(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(fo).join(`
`)}function Cb(i){let t=[];for(let e in i){let n=i[e];n!==!1&&t.push("#define "+e+" "+n)}return t.join(`
`)}function Rb(i,t){let e={},n=i.getProgramParameter(t,i.ACTIVE_ATTRIBUTES);for(let r=0;r<n;r++){let s=i.getActiveAttrib(t,r),o=s.name,a=1;s.type===i.FLOAT_MAT2&&(a=2),s.type===i.FLOAT_MAT3&&(a=3),s.type===i.FLOAT_MAT4&&(a=4),e[o]={type:s.type,location:i.getAttribLocation(t,o),locationSize:a}}return e}function fo(i){return i!==""}function Tp(i,t){let e=t.numSpotLightShadows+t.numSpotLightMaps-t.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,t.numSunLights).replace(/NUM_DIR_LIGHTS/g,t.numDirLights).replace(/NUM_SPOT_LIGHTS/g,t.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,t.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,e).replace(/NUM_RECT_AREA_LIGHTS/g,t.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,t.numPointLights).replace(/NUM_HEMI_LIGHTS/g,t.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,t.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,t.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,t.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,t.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,t.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,t.numLightProbeGrids)}function Ap(i,t){return i.replace(/NUM_CLIPPING_PLANES/g,t.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,t.numClippingPlanes-t.numClipIntersection)}var Pb=/^[ \t]*#include +<([\w\d./]+)>/gm;function pu(i){return i.replace(Pb,Ib)}function Ib(i,t){let e=Wt[t];if(e===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+t+">");return pu(e)}var Lb=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function Cp(i){return i.replace(Lb,Nb)}function Nb(i,t,e,n){let r="";for(let s=parseInt(t);s<parseInt(e);s++)r+=n.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function Rp(i){let t=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?t+=`
#define HIGH_PRECISION`:i.precision==="mediump"?t+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(t+=`
#define LOW_PRECISION`),t}var Db={[eo]:"SHADOWMAP_TYPE_PCF",[Hr]:"SHADOWMAP_TYPE_VSM"};function Ub(i){return Db[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var Ob={[Ni]:"ENVMAP_MODE_REFRACTION"};function Fb(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":Ob[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var Bb={[Nh]:"ENVMAP_BLENDING_MULTIPLY",[qf]:"ENVMAP_BLENDING_MIX",[$f]:"ENVMAP_BLENDING_ADD"};function kb(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":Bb[i.combine]||"ENVMAP_BLENDING_NONE"}function zb(i,t,e,n){let r=i.getContext(),s=e.defines,o=e.vertexShader,a=e.fragmentShader,l=Ub(e),c=e.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=Fb(e),u=kb(e),d=Ab(e),f=Cb(s),g=r.createProgram(),v,m,p=e.glslVersion?"#version "+e.glslVersion+`
`:"";e.isRawShaderMaterial?(v=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f].filter(fo).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f].filter(fo).join(`
`),m.length>0&&(m+=`
`)):(v=[Rp(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f,e.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",e.batching?"#define USE_BATCHING":"",e.batchingColor?"#define USE_BATCHING_COLOR":"",e.instancing?"#define USE_INSTANCING":"",e.instancingColor?"#define USE_INSTANCING_COLOR":"",e.instancingMorph?"#define USE_INSTANCING_MORPH":"",e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.map?"#define USE_MAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+h:"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.displacementMap?"#define USE_DISPLACEMENTMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoatMap?"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.mapUv?"#define MAP_UV "+e.mapUv:"",e.alphaMapUv?"#define ALPHAMAP_UV "+e.alphaMapUv:"",e.lightMapUv?"#define LIGHTMAP_UV "+e.lightMapUv:"",e.aoMapUv?"#define AOMAP_UV "+e.aoMapUv:"",e.emissiveMapUv?"#define EMISSIVEMAP_UV "+e.emissiveMapUv:"",e.bumpMapUv?"#define BUMPMAP_UV "+e.bumpMapUv:"",e.normalMapUv?"#define NORMALMAP_UV "+e.normalMapUv:"",e.displacementMapUv?"#define DISPLACEMENTMAP_UV "+e.displacementMapUv:"",e.metalnessMapUv?"#define METALNESSMAP_UV "+e.metalnessMapUv:"",e.roughnessMapUv?"#define ROUGHNESSMAP_UV "+e.roughnessMapUv:"",e.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+e.anisotropyMapUv:"",e.clearcoatMapUv?"#define CLEARCOATMAP_UV "+e.clearcoatMapUv:"",e.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+e.clearcoatNormalMapUv:"",e.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+e.clearcoatRoughnessMapUv:"",e.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+e.diffuseRoughnessMapUv:"",e.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+e.iridescenceMapUv:"",e.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+e.iridescenceThicknessMapUv:"",e.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+e.sheenColorMapUv:"",e.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+e.sheenRoughnessMapUv:"",e.specularMapUv?"#define SPECULARMAP_UV "+e.specularMapUv:"",e.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+e.specularColorMapUv:"",e.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+e.specularIntensityMapUv:"",e.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+e.transmissionMapUv:"",e.thicknessMapUv?"#define THICKNESSMAP_UV "+e.thicknessMapUv:"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexNormals?"#define HAS_NORMAL":"",e.vertexColors?"#define USE_COLOR":"",e.vertexAlphas?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.flatShading?"#define FLAT_SHADED":"",e.skinning?"#define USE_SKINNING":"",e.morphTargets?"#define USE_MORPHTARGETS":"",e.morphNormals&&e.flatShading===!1?"#define USE_MORPHNORMALS":"",e.morphColors?"#define USE_MORPHCOLORS":"",e.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+e.morphTextureStride:"",e.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+e.morphTargetsCount:"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.sizeAttenuation?"#define USE_SIZEATTENUATION":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(fo).join(`
`),m=[Rp(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,f,e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",e.map?"#define USE_MAP":"",e.matcap?"#define USE_MATCAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+c:"",e.envMap?"#define "+h:"",e.envMap?"#define "+u:"",e.envMapPMREM?"#define ENVMAP_MAX_LOD "+e.envMapMaxLod+".0":"",e.envMapPMREM?"#define ENVMAP_SIZE "+e.envMapSize+".0":"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoat?"#define USE_CLEARCOAT":"",e.clearcoatMap?"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.dispersion?"#define USE_DISPERSION":"",e.retroreflection?"#define USE_RETROREFLECTION":"",e.iridescence?"#define USE_IRIDESCENCE":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaTest?"#define USE_ALPHATEST":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.sheen?"#define USE_SHEEN":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexColors||e.instancingColor?"#define USE_COLOR":"",e.vertexAlphas||e.batchingColor?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.gradientMap?"#define USE_GRADIENTMAP":"",e.flatShading?"#define FLAT_SHADED":"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",e.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",e.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",e.toneMapping!==Yn?"#define TONE_MAPPING":"",e.toneMapping!==Yn?Wt.tonemapping_pars_fragment:"",e.toneMapping!==Yn?Eb("toneMapping",e.toneMapping):"",e.dithering?"#define DITHERING":"",e.opaque?"#define OPAQUE":"",Wt.colorspace_pars_fragment,Sb("linearToOutputTexel",e.outputColorSpace),Tb(),e.useDepthPacking?"#define DEPTH_PACKING "+e.depthPacking:"",`
`].filter(fo).join(`
`)),o=pu(o),o=Tp(o,e),o=Ap(o,e),a=pu(a),a=Tp(a,e),a=Ap(a,e),o=Cp(o),a=Cp(a),e.isRawShaderMaterial!==!0&&(p=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",e.glslVersion===tu?"":"layout(location = 0) out highp vec4 pc_fragColor;",e.glslVersion===tu?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let y=p+v+o,E=p+m+a,w=Sp(r,r.VERTEX_SHADER,y),T=Sp(r,r.FRAGMENT_SHADER,E);r.attachShader(g,w),r.attachShader(g,T),e.index0AttributeName!==void 0?r.bindAttribLocation(g,0,e.index0AttributeName):e.hasPositionAttribute===!0&&r.bindAttribLocation(g,0,"position"),r.linkProgram(g);function _(C){if(i.debug.checkShaderErrors){let U=r.getProgramInfoLog(g)||"",L=r.getShaderInfoLog(w)||"",N=r.getShaderInfoLog(T)||"",F=U.trim(),z=L.trim(),G=N.trim(),k=!0,Y=!0;if(r.getProgramParameter(g,r.LINK_STATUS)===!1)if(k=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(r,g,w,T);else{let W=Ep(r,w,"vertex"),K=Ep(r,T,"fragment");Nt("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(g,r.VALIDATE_STATUS)+`

Material Name: `+C.name+`
Material Type: `+C.type+`

Program Info Log: `+F+`
`+W+`
`+K)}else F!==""?Lt("WebGLProgram: Program Info Log:",F):(z===""||G==="")&&(Y=!1);Y&&(C.diagnostics={runnable:k,programLog:F,vertexShader:{log:z,prefix:v},fragmentShader:{log:G,prefix:m}})}r.deleteShader(w),r.deleteShader(T),x=new qr(r,g),M=Rb(r,g)}let x;this.getUniforms=function(){return x===void 0&&_(this),x};let M;this.getAttributes=function(){return M===void 0&&_(this),M};let P=e.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return P===!1&&(P=r.getProgramParameter(g,yb)),P},this.destroy=function(){n.releaseStatesOfProgram(this),r.deleteProgram(g),this.program=void 0},this.type=e.shaderType,this.name=e.shaderName,this.id=_b++,this.cacheKey=t,this.usedTimes=1,this.program=g,this.vertexShader=w,this.fragmentShader=T,this}var Vb=0,mu=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(t,e,n){let r=this._getShaderCacheForMaterial(t);return r.has(e)===!1&&(r.add(e),e.usedTimes++),r.has(n)===!1&&(r.add(n),n.usedTimes++),this}remove(t){let e=this.materialCache.get(t);for(let n of e)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(t),this}getVertexShaderStage(t){return this._getShaderStage(t.vertexShader)}getFragmentShaderStage(t){return this._getShaderStage(t.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(t){let e=this.materialCache,n=e.get(t);return n===void 0&&(n=new Set,e.set(t,n)),n}_getShaderStage(t){let e=this.shaderCache,n=e.get(t);return n===void 0&&(n=new gu(t),e.set(t,n)),n}},gu=class{constructor(t){this.id=Vb++,this.code=t,this.usedTimes=0}};function Hb(i){return i===Di||i===lo||i===co}function Gb(i,t,e,n,r,s){let o=new Dr,a=new mu,l=new Set,c=[],h=new Map,u=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function g(x,M,P,C,U,L){let N=C.fog,F=U.geometry,z=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?C.environment:null,G=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,k=t.get(x.envMap||z,G),Y=d[x.type],W=n.precision;x.precision!==null&&(W=n.getMaxPrecision(x.precision),W!==x.precision&&Lt("WebGLProgram.getParameters:",x.precision,"not supported, using",W,"instead."));let K=F.morphAttributes.position||F.morphAttributes.normal||F.morphAttributes.color,st=K!==void 0?K.length:0,pt=0;F.morphAttributes.position!==void 0&&(pt=1),F.morphAttributes.normal!==void 0&&(pt=2),F.morphAttributes.color!==void 0&&(pt=3);let It,$,it,vt;if(Y){let gt=jn[Y];It=gt.vertexShader,$=gt.fragmentShader}else{It=x.vertexShader,$=x.fragmentShader;let gt=a.getVertexShaderStage(x),Gt=a.getFragmentShaderStage(x);a.update(x,gt,Gt),it=gt.id,vt=Gt.id}let Ct=i.getRenderTarget(),lt=i.state.buffers.depth.getReversed(),Ot=U.isInstancedMesh===!0,de=U.isBatchedMesh===!0,Rt=!!x.map,Kt=!!x.matcap,ie=!!k,Ht=ie&&k.isPMREMTexture===!0,Se=!!x.aoMap,ye=!!x.lightMap,pn=!!x.bumpMap&&x.wireframe===!1,ge=!!x.normalMap,Sn=!!x.displacementMap,ke=!!x.emissiveMap,rn=!!x.metalnessMap,mn=!!x.roughnessMap,gn=x.anisotropy>0,B=x.clearcoat>0,xn=x.diffuseRoughness>0,xe=x.dispersion>0,ve=x.retroreflectivity>0,ct=x.iridescence>0,Re=x.sheen>0,Dt=x.transmission>0,zt=gn&&!!x.anisotropyMap,R=B&&!!x.clearcoatMap,b=B&&!!x.clearcoatNormalMap,V=B&&!!x.clearcoatRoughnessMap,tt=xn&&!!x.diffuseRoughnessMap,Q=ct&&!!x.iridescenceMap,ot=ct&&!!x.iridescenceThicknessMap,ht=Re&&!!x.sheenColorMap,j=Re&&!!x.sheenRoughnessMap,J=!!x.specularMap,at=!!x.specularColorMap,bt=!!x.specularIntensityMap,I=Dt&&!!x.transmissionMap,Z=Dt&&!!x.thicknessMap,et=!!x.gradientMap,rt=!!x.alphaMap,ft=x.alphaTest>0,mt=!!x.alphaHash,Ut=!!x.extensions,nt=Yn;x.toneMapped&&(Ct===null||Ct.isXRRenderTarget===!0)&&(nt=i.toneMapping);let Vt=Ht?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Tt={shaderID:Y,shaderType:x.type,shaderName:x.name,vertexShader:It,fragmentShader:$,defines:x.defines,customVertexShaderID:it,customFragmentShaderID:vt,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:W,batching:de,batchingColor:de&&U._colorsTexture!==null,instancing:Ot,instancingColor:Ot&&U.instanceColor!==null,instancingMorph:Ot&&U.morphTexture!==null,outputColorSpace:Ct===null?i.outputColorSpace:Ct.isXRRenderTarget===!0?Ct.texture.colorSpace:Zt.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Rt,matcap:Kt,envMap:ie,envMapMode:ie&&k.mapping,envMapPMREM:Ht,envMapMaxLod:Ht?Vt.length-1:null,envMapSize:Ht?Vt[0].width:null,aoMap:Se,lightMap:ye,bumpMap:pn,normalMap:ge,displacementMap:Sn,emissiveMap:ke,normalMapObjectSpace:ge&&x.normalMapType===Zf,normalMapTangentSpace:ge&&x.normalMapType===Kh,packedNormalMap:ge&&x.normalMapType===Kh&&Hb(x.normalMap.format),metalnessMap:rn,roughnessMap:mn,anisotropy:gn,anisotropyMap:zt,clearcoat:B,clearcoatMap:R,clearcoatNormalMap:b,clearcoatRoughnessMap:V,diffuseRoughness:xn,diffuseRoughnessMap:tt,dispersion:xe,retroreflection:ve,iridescence:ct,iridescenceMap:Q,iridescenceThicknessMap:ot,sheen:Re,sheenColorMap:ht,sheenRoughnessMap:j,specularMap:J,specularColorMap:at,specularIntensityMap:bt,transmission:Dt,transmissionMap:I,thicknessMap:Z,gradientMap:et,opaque:x.transparent===!1&&x.blending===Gr&&x.alphaToCoverage===!1,alphaMap:rt,alphaTest:ft,alphaHash:mt,combine:x.combine,mapUv:Rt&&f(x.map.channel),aoMapUv:Se&&f(x.aoMap.channel),lightMapUv:ye&&f(x.lightMap.channel),bumpMapUv:pn&&f(x.bumpMap.channel),normalMapUv:ge&&f(x.normalMap.channel),displacementMapUv:Sn&&f(x.displacementMap.channel),emissiveMapUv:ke&&f(x.emissiveMap.channel),metalnessMapUv:rn&&f(x.metalnessMap.channel),roughnessMapUv:mn&&f(x.roughnessMap.channel),anisotropyMapUv:zt&&f(x.anisotropyMap.channel),clearcoatMapUv:R&&f(x.clearcoatMap.channel),clearcoatNormalMapUv:b&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:V&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:tt&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:Q&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:ot&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:ht&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:j&&f(x.sheenRoughnessMap.channel),specularMapUv:J&&f(x.specularMap.channel),specularColorMapUv:at&&f(x.specularColorMap.channel),specularIntensityMapUv:bt&&f(x.specularIntensityMap.channel),transmissionMapUv:I&&f(x.transmissionMap.channel),thicknessMapUv:Z&&f(x.thicknessMap.channel),alphaMapUv:rt&&f(x.alphaMap.channel),vertexTangents:!!F.attributes.tangent&&(ge||gn),vertexNormals:!!F.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!F.attributes.color&&F.attributes.color.itemSize===4,pointsUvs:U.isPoints===!0&&!!F.attributes.uv&&(Rt||rt),fog:!!N,useFog:x.fog===!0,fogExp2:!!N&&N.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||F.attributes.normal===void 0&&ge===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:lt,skinning:U.isSkinnedMesh===!0,hasPositionAttribute:F.attributes.position!==void 0,morphTargets:F.morphAttributes.position!==void 0,morphNormals:F.morphAttributes.normal!==void 0,morphColors:F.morphAttributes.color!==void 0,morphTargetsCount:st,morphTextureStride:pt,numSunLights:M.sun.length,numDirLights:M.directional.length,numPointLights:M.point.length,numSpotLights:M.spot.length,numSpotLightMaps:M.spotLightMap.length,numRectAreaLights:M.rectArea.length,numHemiLights:M.hemi.length,numSunLightShadows:M.sunShadowMap.length,numDirLightShadows:M.directionalShadowMap.length,numPointLightShadows:M.pointShadowMap.length,numSpotLightShadows:M.spotShadowMap.length,numSpotLightShadowsWithMaps:M.numSpotLightShadowsWithMaps,numLightProbeGrids:L.filter(gt=>gt.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:x.dithering,shadowMapEnabled:i.shadowMap.enabled&&P.length>0,shadowMapType:i.shadowMap.type,toneMapping:nt,decodeVideoTexture:Rt&&x.map.isVideoTexture===!0&&Zt.getTransfer(x.map.colorSpace)===ne,decodeVideoTextureEmissive:ke&&x.emissiveMap.isVideoTexture===!0&&Zt.getTransfer(x.emissiveMap.colorSpace)===ne,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===$n,flipSided:x.side===Qe,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Ut&&x.extensions.clipCullDistance===!0&&e.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Ut&&x.extensions.multiDraw===!0||de)&&e.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:e.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Tt.vertexUv1s=l.has(1),Tt.vertexUv2s=l.has(2),Tt.vertexUv3s=l.has(3),l.clear(),Tt}function v(x){let M=[];if(x.shaderID?M.push(x.shaderID):(M.push(x.customVertexShaderID),M.push(x.customFragmentShaderID)),x.defines!==void 0)for(let P in x.defines)M.push(P),M.push(x.defines[P]);return x.isRawShaderMaterial===!1&&(m(M,x),p(M,x)),M.push(x.customProgramCacheKey),M.join()}function m(x,M){x.push(M.precision),x.push(M.outputColorSpace),x.push(M.envMapMode),x.push(M.envMapPMREM),x.push(M.envMapMaxLod),x.push(M.envMapSize),x.push(M.mapUv),x.push(M.alphaMapUv),x.push(M.lightMapUv),x.push(M.aoMapUv),x.push(M.bumpMapUv),x.push(M.normalMapUv),x.push(M.displacementMapUv),x.push(M.emissiveMapUv),x.push(M.metalnessMapUv),x.push(M.roughnessMapUv),x.push(M.anisotropyMapUv),x.push(M.clearcoatMapUv),x.push(M.clearcoatNormalMapUv),x.push(M.clearcoatRoughnessMapUv),x.push(M.diffuseRoughnessMapUv),x.push(M.iridescenceMapUv),x.push(M.iridescenceThicknessMapUv),x.push(M.sheenColorMapUv),x.push(M.sheenRoughnessMapUv),x.push(M.specularMapUv),x.push(M.specularColorMapUv),x.push(M.specularIntensityMapUv),x.push(M.transmissionMapUv),x.push(M.thicknessMapUv),x.push(M.combine),x.push(M.fogExp2),x.push(M.sizeAttenuation),x.push(M.morphTargetsCount),x.push(M.numSunLights),x.push(M.numDirLights),x.push(M.numPointLights),x.push(M.numSpotLights),x.push(M.numSpotLightMaps),x.push(M.numHemiLights),x.push(M.numRectAreaLights),x.push(M.numSunLightShadows),x.push(M.numDirLightShadows),x.push(M.numPointLightShadows),x.push(M.numSpotLightShadows),x.push(M.numSpotLightShadowsWithMaps),x.push(M.numLightProbeGrids),x.push(M.shadowMapType),x.push(M.toneMapping),x.push(M.numClippingPlanes),x.push(M.numClipIntersection),x.push(M.depthPacking)}function p(x,M){o.disableAll(),M.instancing&&o.enable(0),M.instancingColor&&o.enable(1),M.instancingMorph&&o.enable(2),M.matcap&&o.enable(3),M.envMap&&o.enable(4),M.normalMapObjectSpace&&o.enable(5),M.normalMapTangentSpace&&o.enable(6),M.clearcoat&&o.enable(7),M.iridescence&&o.enable(8),M.alphaTest&&o.enable(9),M.vertexColors&&o.enable(10),M.vertexAlphas&&o.enable(11),M.vertexUv1s&&o.enable(12),M.vertexUv2s&&o.enable(13),M.vertexUv3s&&o.enable(14),M.vertexTangents&&o.enable(15),M.anisotropy&&o.enable(16),M.alphaHash&&o.enable(17),M.batching&&o.enable(18),M.dispersion&&o.enable(19),M.retroreflection&&o.enable(24),M.diffuseRoughness&&o.enable(25),M.batchingColor&&o.enable(20),M.gradientMap&&o.enable(21),M.packedNormalMap&&o.enable(22),M.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),M.fog&&o.enable(0),M.useFog&&o.enable(1),M.flatShading&&o.enable(2),M.logarithmicDepthBuffer&&o.enable(3),M.reversedDepthBuffer&&o.enable(4),M.skinning&&o.enable(5),M.morphTargets&&o.enable(6),M.morphNormals&&o.enable(7),M.morphColors&&o.enable(8),M.premultipliedAlpha&&o.enable(9),M.shadowMapEnabled&&o.enable(10),M.doubleSided&&o.enable(11),M.flipSided&&o.enable(12),M.useDepthPacking&&o.enable(13),M.dithering&&o.enable(14),M.transmission&&o.enable(15),M.sheen&&o.enable(16),M.opaque&&o.enable(17),M.pointsUvs&&o.enable(18),M.decodeVideoTexture&&o.enable(19),M.decodeVideoTextureEmissive&&o.enable(20),M.alphaToCoverage&&o.enable(21),M.numLightProbeGrids>0&&o.enable(22),M.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function y(x){let M=d[x.type],P;if(M){let C=jn[M];P=hp.clone(C.uniforms)}else P=x.uniforms;return P}function E(x,M){let P=h.get(M);return P!==void 0?++P.usedTimes:(P=new zb(i,M,x,r),c.push(P),h.set(M,P)),P}function w(x){if(--x.usedTimes===0){let M=c.indexOf(x);c[M]=c[c.length-1],c.pop(),h.delete(x.cacheKey),x.destroy()}}function T(x){a.remove(x)}function _(){a.dispose()}return{getParameters:g,getProgramCacheKey:v,getUniforms:y,acquireProgram:E,releaseProgram:w,releaseShaderCache:T,programs:c,dispose:_}}function Wb(){let i=new WeakMap;function t(o){return i.has(o)}function e(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function r(o,a,l){i.get(o)[a]=l}function s(){i=new WeakMap}return{has:t,get:e,remove:n,update:r,dispose:s}}function Xb(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.material.id!==t.material.id?i.material.id-t.material.id:i.materialVariant!==t.materialVariant?i.materialVariant-t.materialVariant:i.z!==t.z?i.z-t.z:i.id-t.id}function Pp(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.z!==t.z?t.z-i.z:i.id-t.id}function Ip(){let i=[],t=0,e=[],n=[],r=[];function s(){t=0,e.length=0,n.length=0,r.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,g,v,m,p){let y=i[t];return y===void 0?(y={id:d.id,object:d,geometry:f,material:g,materialVariant:o(d),groupOrder:v,renderOrder:d.renderOrder,z:m,group:p},i[t]=y):(y.id=d.id,y.object=d,y.geometry=f,y.material=g,y.materialVariant=o(d),y.groupOrder=v,y.renderOrder=d.renderOrder,y.z=m,y.group=p),t++,y}function l(d,f,g,v,m,p,y){y.reversedDepth===!0&&(m=-m);let E=a(d,f,g,v,m,p);g.transmission>0?n.push(E):g.transparent===!0?r.push(E):e.push(E)}function c(d,f,g,v,m,p){let y=a(d,f,g,v,m,p);g.transmission>0?n.unshift(y):g.transparent===!0?r.unshift(y):e.unshift(y)}function h(d,f){e.length>1&&e.sort(d||Xb),n.length>1&&n.sort(f||Pp),r.length>1&&r.sort(f||Pp)}function u(){for(let d=t,f=i.length;d<f;d++){let g=i[d];if(g.id===null)break;g.id=null,g.object=null,g.geometry=null,g.material=null,g.group=null}}return{opaque:e,transmissive:n,transparent:r,init:s,push:l,unshift:c,finish:u,sort:h}}function qb(){let i=new WeakMap;function t(n,r){let s=i.get(n),o;return s===void 0?(o=new Ip,i.set(n,[o])):r>=s.length?(o=new Ip,s.push(o)):o=s[r],o}function e(){i=new WeakMap}return{get:t,dispose:e}}function $b(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={direction:new D,color:new $t};break;case"SpotLight":e={position:new D,direction:new D,color:new $t,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":e={position:new D,color:new $t,distance:0,decay:0};break;case"HemisphereLight":e={direction:new D,skyColor:new $t,groundColor:new $t};break;case"RectAreaLight":e={color:new $t,position:new D,halfWidth:new D,halfHeight:new D};break}return i[t.id]=e,e}}}function Yb(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new At};break;case"SpotLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new At};break;case"PointLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new At,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[t.id]=e,e}}}var Zb=0;function Kb(i,t){return(t.castShadow?2:0)-(i.castShadow?2:0)+(t.map?1:0)-(i.map?1:0)}function jb(i){let t=new $b,e=Yb(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new D,s=new jt,o=new jt;function a(c){let h=0,u=0,d=0,f=0,g=0,v=0,m=0,p=0,y=0,E=0,w=0,T=0,_=0,x=0,M=0,P=0;c.sort(Kb);for(let U=0,L=c.length;U<L;U++){let N=c[U],F=N.color,z=N.intensity,G=N.distance,k=null;if(N.shadow&&N.shadow.map&&(N.shadow.map.texture.format===Di?k=N.shadow.map.texture:k=N.shadow.map.depthTexture||N.shadow.map.texture),N.isAmbientLight)h+=F.r*z,u+=F.g*z,d+=F.b*z;else if(N.isSunLight){let Y=t.get(N);if(Y.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let W=N.shadow,K=e.get(N);K.shadowIntensity=W.intensity,K.shadowBias=W.bias,K.shadowNormalBias=W.normalBias,K.shadowRadius=W.radius,K.shadowMapSize.copy(W.mapSize).multiply(W.getFrameExtents()),n.sunShadow[g]=K,n.sunShadowMap[g]=k;let st=W.getViewportCount();for(let pt=0;pt<st;pt++)n.sunShadowMatrix[v+pt]=W.getMatrix(pt),n.sunShadowCascade[v+pt]=W._cascadeData[pt];v+=st,g++}n.sun[f]=Y,f++}else if(N.isDirectionalLight){let Y=t.get(N);if(Y.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let W=N.shadow,K=e.get(N);K.shadowIntensity=W.intensity,K.shadowBias=W.bias,K.shadowNormalBias=W.normalBias,K.shadowRadius=W.radius,K.shadowMapSize=W.mapSize,n.directionalShadow[m]=K,n.directionalShadowMap[m]=k,n.directionalShadowMatrix[m]=N.shadow.matrix,T++}n.directional[m]=Y,m++}else if(N.isSpotLight){let Y=t.get(N);Y.position.setFromMatrixPosition(N.matrixWorld),Y.color.copy(F).multiplyScalar(z),Y.distance=G,Y.coneCos=Math.cos(N.angle),Y.penumbraCos=Math.cos(N.angle*(1-N.penumbra)),Y.decay=N.decay,n.spot[y]=Y;let W=N.shadow;if(N.map&&(n.spotLightMap[M]=N.map,M++,W.updateMatrices(N),N.castShadow&&P++),n.spotLightMatrix[y]=W.matrix,N.castShadow){let K=e.get(N);K.shadowIntensity=W.intensity,K.shadowBias=W.bias,K.shadowNormalBias=W.normalBias,K.shadowRadius=W.radius,K.shadowMapSize=W.mapSize,n.spotShadow[y]=K,n.spotShadowMap[y]=k,x++}y++}else if(N.isRectAreaLight){let Y=t.get(N);Y.color.copy(F).multiplyScalar(z),Y.halfWidth.set(N.width*.5,0,0),Y.halfHeight.set(0,N.height*.5,0),n.rectArea[E]=Y,E++}else if(N.isPointLight){let Y=t.get(N);if(Y.color.copy(N.color).multiplyScalar(N.intensity),Y.distance=N.distance,Y.decay=N.decay,N.castShadow){let W=N.shadow,K=e.get(N);K.shadowIntensity=W.intensity,K.shadowBias=W.bias,K.shadowNormalBias=W.normalBias,K.shadowRadius=W.radius,K.shadowMapSize=W.mapSize,K.shadowCameraNear=W.camera.near,K.shadowCameraFar=W.camera.far,n.pointShadow[p]=K,n.pointShadowMap[p]=k,n.pointShadowMatrix[p]=N.shadow.matrix,_++}n.point[p]=Y,p++}else if(N.isHemisphereLight){let Y=t.get(N);Y.skyColor.copy(N.color).multiplyScalar(z),Y.groundColor.copy(N.groundColor).multiplyScalar(z),n.hemi[w]=Y,w++}}E>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=xt.LTC_FLOAT_1,n.rectAreaLTC2=xt.LTC_FLOAT_2):(n.rectAreaLTC1=xt.LTC_HALF_1,n.rectAreaLTC2=xt.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=u,n.ambient[2]=d;let C=n.hash;(C.sunLength!==f||C.directionalLength!==m||C.pointLength!==p||C.spotLength!==y||C.rectAreaLength!==E||C.hemiLength!==w||C.numSunShadows!==g||C.numDirectionalShadows!==T||C.numPointShadows!==_||C.numSpotShadows!==x||C.numSpotMaps!==M)&&(n.sun.length=f,n.directional.length=m,n.spot.length=y,n.rectArea.length=E,n.point.length=p,n.hemi.length=w,n.sunShadow.length=g,n.sunShadowMap.length=g,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=T,n.directionalShadowMap.length=T,n.directionalShadowMatrix.length=T,n.pointShadow.length=_,n.pointShadowMap.length=_,n.pointShadowMatrix.length=_,n.spotShadow.length=x,n.spotShadowMap.length=x,n.spotLightMatrix.length=x+M-P,n.spotLightMap.length=M,n.numSpotLightShadowsWithMaps=P,C.sunLength=f,C.directionalLength=m,C.pointLength=p,C.spotLength=y,C.rectAreaLength=E,C.hemiLength=w,C.numSunShadows=g,C.numDirectionalShadows=T,C.numPointShadows=_,C.numSpotShadows=x,C.numSpotMaps=M,n.version=Zb++)}function l(c,h){let u=0,d=0,f=0,g=0,v=0,m=0,p=h.matrixWorldInverse;for(let y=0,E=c.length;y<E;y++){let w=c[y];if(w.isSunLight){let T=n.sun[u];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(p),u++}else if(w.isDirectionalLight){let T=n.directional[d];T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(p),d++}else if(w.isSpotLight){let T=n.spot[g];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(p),T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(p),g++}else if(w.isRectAreaLight){let T=n.rectArea[v];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(p),o.identity(),s.copy(w.matrixWorld),s.premultiply(p),o.extractRotation(s),T.halfWidth.set(w.width*.5,0,0),T.halfHeight.set(0,w.height*.5,0),T.halfWidth.applyMatrix4(o),T.halfHeight.applyMatrix4(o),v++}else if(w.isPointLight){let T=n.point[f];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(p),f++}else if(w.isHemisphereLight){let T=n.hemi[m];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(p),m++}}}return{setup:a,setupView:l,state:n}}function Lp(i){let t=new jb(i),e=[],n=[],r=[];function s(u){h.camera=u,e.length=0,n.length=0,r.length=0}function o(u){u.isLightProbeGrid?r.push(u):e.push(u)}function a(u){n.push(u)}function l(){t.setup(e),r.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){t.setupView(e,u)}let h={lightsArray:e,shadowsArray:n,lightProbeGridArray:r,camera:null,lights:t,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function Jb(i){let t=new WeakMap;function e(r,s=0){let o=t.get(r),a;return o===void 0?(a=new Lp(i),t.set(r,[a])):s>=o.length?(a=new Lp(i),o.push(a)):a=o[s],a}function n(){t=new WeakMap}return{get:e,dispose:n}}var Qb=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,tM=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,eM=[new D(1,0,0),new D(-1,0,0),new D(0,1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1)],nM=[new D(0,-1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1),new D(0,-1,0),new D(0,-1,0)],Np=new jt,uo=new D,cu=new D;function iM(i,t,e){let n=new ji,r=new At,s=new At,o=new ce,a=new Ua,l=new Oa,c={},h=e.maxTextureSize,u={[Li]:Qe,[Qe]:Li,[$n]:$n},d=new en({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new At},radius:{value:4}},vertexShader:Qb,fragmentShader:tM}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let g=new Ce;g.setAttribute("position",new tn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Ee(g,d),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=eo;let p=this.type;this.render=function(_,x,M){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||_.length===0)return;this.type===Af&&(Lt("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=eo);let P=i.getRenderTarget(),C=i.getActiveCubeFace(),U=i.getActiveMipmapLevel(),L=i.state;L.setBlending(tr),L.buffers.depth.getReversed()===!0?L.buffers.color.setClear(0,0,0,0):L.buffers.color.setClear(1,1,1,1),L.buffers.depth.setTest(!0),L.setScissorTest(!1);let N=p!==this.type;N&&x.traverse(function(F){F.material&&(Array.isArray(F.material)?F.material.forEach(z=>z.needsUpdate=!0):F.material.needsUpdate=!0)});for(let F=0,z=_.length;F<z;F++){let G=_[F],k=G.shadow;if(k===void 0){Lt("WebGLShadowMap:",G,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;r.copy(k.mapSize);let Y=k.getFrameExtents();r.multiply(Y),s.copy(k.mapSize),(r.x>h||r.y>h)&&(r.x>h&&(s.x=Math.floor(h/Y.x),r.x=s.x*Y.x,k.mapSize.x=s.x),r.y>h&&(s.y=Math.floor(h/Y.y),r.y=s.y*Y.y,k.mapSize.y=s.y));let W=i.state.buffers.depth.getReversed();if(k.camera._reversedDepth=W,k.map===null||N===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===Hr){if(G.isPointLight){Lt("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new cn(r.x,r.y,{format:Di,type:Dn,minFilter:Je,magFilter:Je,generateMipmaps:!1}),k.map.texture.name=G.name+".shadowMap",k.map.depthTexture=new di(r.x,r.y,Mn),k.map.depthTexture.name=G.name+".shadowMapDepth",k.map.depthTexture.format=Xn,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=me,k.map.depthTexture.magFilter=me}else G.isPointLight?(k.map=new po(r.x),k.map.depthTexture=new qs(r.x,Nn)):(k.map=new cn(r.x,r.y),k.map.depthTexture=new di(r.x,r.y,Nn)),k.map.depthTexture.name=G.name+".shadowMap",k.map.depthTexture.format=Xn,this.type===eo?(k.map.depthTexture.compareFunction=W?Jh:jh,k.map.depthTexture.minFilter=Je,k.map.depthTexture.magFilter=Je):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=me,k.map.depthTexture.magFilter=me);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==r.x||k.map.height!==r.y)&&k.map.setSize(r.x,r.y);let K=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();G.isPointLight!==!0&&k.updateMatrices(G,M);let st=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:M.layers;for(let pt=0;pt<K;pt++){let It=k.getCamera(pt);if(G.isPointLight){let $=k.camera,it=k.matrix,vt=G.distance||$.far;vt!==$.far&&($.far=vt,$.updateProjectionMatrix()),uo.setFromMatrixPosition(G.matrixWorld),$.position.copy(uo),cu.copy($.position),cu.add(eM[pt]),$.up.copy(nM[pt]),$.lookAt(cu),$.updateMatrixWorld(),it.makeTranslation(-uo.x,-uo.y,-uo.z),Np.multiplyMatrices($.projectionMatrix,$.matrixWorldInverse),k._frustum.setFromProjectionMatrix(Np,$.coordinateSystem,$.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)i.setRenderTarget(k.map,pt),i.clear();else{pt===0&&(i.setRenderTarget(k.map),i.clear());let $=k.getViewport(pt);o.set(s.x*$.x,s.y*$.y,s.x*$.z,s.y*$.w),L.viewport(o)}n=k.getFrustum(pt),w(x,M,It,G,st,this.type)}k.isPointLightShadow!==!0&&this.type===Hr&&y(k,M),k.needsUpdate=!1}p=this.type,m.needsUpdate=!1,i.setRenderTarget(P,C,U)};function y(_,x){let M=t.update(v);d.defines.VSM_SAMPLES!==_.blurSamples&&(d.defines.VSM_SAMPLES=_.blurSamples,f.defines.VSM_SAMPLES=_.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),_.mapPass===null?_.mapPass=new cn(r.x,r.y,{format:Di,type:Dn}):(_.mapPass.width!==_.map.width||_.mapPass.height!==_.map.height)&&_.mapPass.setSize(_.map.width,_.map.height),d.uniforms.shadow_pass.value=_.map.depthTexture,d.uniforms.resolution.value.set(_.map.width,_.map.height),d.uniforms.radius.value=_.radius,i.setRenderTarget(_.mapPass),i.clear(),i.renderBufferDirect(x,null,M,d,v,null),f.uniforms.shadow_pass.value=_.mapPass.texture,f.uniforms.resolution.value.set(_.map.width,_.map.height),f.uniforms.radius.value=_.radius,i.setRenderTarget(_.map),i.clear(),i.renderBufferDirect(x,null,M,f,v,null)}function E(_,x,M,P){let C=null,U=M.isPointLight===!0?_.customDistanceMaterial:_.customDepthMaterial;if(U!==void 0)C=U;else if(C=M.isPointLight===!0?l:a,i.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let L=C.uuid,N=x.uuid,F=c[L];F===void 0&&(F={},c[L]=F);let z=F[N];z===void 0&&(z=C.clone(),F[N]=z,x.addEventListener("dispose",T)),C=z}if(C.visible=x.visible,C.wireframe=x.wireframe,P===Hr?C.side=x.shadowSide!==null?x.shadowSide:x.side:C.side=x.shadowSide!==null?x.shadowSide:u[x.side],C.alphaMap=x.alphaMap,C.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,C.map=x.map,C.clipShadows=x.clipShadows,C.clippingPlanes=x.clippingPlanes,C.clipIntersection=x.clipIntersection,C.displacementMap=x.displacementMap,C.displacementScale=x.displacementScale,C.displacementBias=x.displacementBias,C.wireframeLinewidth=x.wireframeLinewidth,C.linewidth=x.linewidth,M.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let L=i.properties.get(C);L.light=M}return C}function w(_,x,M,P,C,U){if(_.visible===!1)return;if(_.layers.test(C)&&(_.isMesh||_.isLine||_.isPoints)&&(_.castShadow||_.receiveShadow&&U===Hr)&&(!_.frustumCulled||_.intersectsFrustum(n))){_.modelViewMatrix.multiplyMatrices(M.matrixWorldInverse,_.matrixWorld);let F=t.update(_),z=_.material;if(Array.isArray(z)){let G=F.groups;for(let k=0,Y=G.length;k<Y;k++){let W=G[k],K=z[W.materialIndex];if(K&&K.visible){let st=E(_,K,P,U);_.onBeforeShadow(i,_,x,M,F,st,W),i.renderBufferDirect(M,null,F,st,_,W),_.onAfterShadow(i,_,x,M,F,st,W)}}}else if(z.visible){let G=E(_,z,P,U);_.onBeforeShadow(i,_,x,M,F,G,null),i.renderBufferDirect(M,null,F,G,_,null),_.onAfterShadow(i,_,x,M,F,G,null)}}let N=_.children;for(let F=0,z=N.length;F<z;F++)w(N[F],x,M,P,C,U)}function T(_){_.target.removeEventListener("dispose",T);for(let M in c){let P=c[M],C=_.target.uuid;C in P&&(P[C].dispose(),delete P[C])}}}function rM(i,t){function e(){let I=!1,Z=new ce,et=null,rt=new ce(0,0,0,0);return{setMask:function(ft){et!==ft&&!I&&(i.colorMask(ft,ft,ft,ft),et=ft)},setLocked:function(ft){I=ft},setClear:function(ft,mt,Ut,nt,Vt){Vt===!0&&(ft*=nt,mt*=nt,Ut*=nt),Z.set(ft,mt,Ut,nt),rt.equals(Z)===!1&&(i.clearColor(ft,mt,Ut,nt),rt.copy(Z))},reset:function(){I=!1,et=null,rt.set(-1,0,0,0)}}}function n(){let I=!1,Z=!1,et=null,rt=null,ft=null;return{setReversed:function(mt){if(Z!==mt){let Ut=t.get("EXT_clip_control");mt?Ut.clipControlEXT(Ut.LOWER_LEFT_EXT,Ut.ZERO_TO_ONE_EXT):Ut.clipControlEXT(Ut.LOWER_LEFT_EXT,Ut.NEGATIVE_ONE_TO_ONE_EXT),Z=mt;let nt=ft;ft=null,this.setClear(nt)}},getReversed:function(){return Z},setTest:function(mt){mt?lt(i.DEPTH_TEST):Ot(i.DEPTH_TEST)},setMask:function(mt){et!==mt&&!I&&(i.depthMask(mt),et=mt)},setFunc:function(mt){if(Z&&(mt=op[mt]),rt!==mt){switch(mt){case ma:i.depthFunc(i.NEVER);break;case ga:i.depthFunc(i.ALWAYS);break;case xa:i.depthFunc(i.LESS);break;case Ir:i.depthFunc(i.LEQUAL);break;case va:i.depthFunc(i.EQUAL);break;case ya:i.depthFunc(i.GEQUAL);break;case _a:i.depthFunc(i.GREATER);break;case ba:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}rt=mt}},setLocked:function(mt){I=mt},setClear:function(mt){ft!==mt&&(ft=mt,Z&&(mt=1-mt),i.clearDepth(mt))},reset:function(){I=!1,et=null,rt=null,ft=null,Z=!1}}}function r(){let I=!1,Z=null,et=null,rt=null,ft=null,mt=null,Ut=null,nt=null,Vt=null;return{setTest:function(Tt){I||(Tt?lt(i.STENCIL_TEST):Ot(i.STENCIL_TEST))},setMask:function(Tt){Z!==Tt&&!I&&(i.stencilMask(Tt),Z=Tt)},setFunc:function(Tt,gt,Gt){(et!==Tt||rt!==gt||ft!==Gt)&&(i.stencilFunc(Tt,gt,Gt),et=Tt,rt=gt,ft=Gt)},setOp:function(Tt,gt,Gt){(mt!==Tt||Ut!==gt||nt!==Gt)&&(i.stencilOp(Tt,gt,Gt),mt=Tt,Ut=gt,nt=Gt)},setLocked:function(Tt){I=Tt},setClear:function(Tt){Vt!==Tt&&(i.clearStencil(Tt),Vt=Tt)},reset:function(){I=!1,Z=null,et=null,rt=null,ft=null,mt=null,Ut=null,nt=null,Vt=null}}}let s=new e,o=new n,a=new r,l={},c=new WeakMap,h={},u={},d={},f=new WeakMap,g=[],v=null,m=!1,p=null,y=null,E=null,w=null,T=null,_=null,x=null,M=new $t(0,0,0),P=0,C=!1,U=null,L=null,N=null,F=null,z=null,G=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,Y=0,W=i.getParameter(i.VERSION);W.indexOf("WebGL")!==-1?(Y=parseFloat(/^WebGL (\d)/.exec(W)[1]),k=Y>=1):W.indexOf("OpenGL ES")!==-1&&(Y=parseFloat(/^OpenGL ES (\d)/.exec(W)[1]),k=Y>=2);let K=null,st={},pt=i.getParameter(i.SCISSOR_BOX),It=i.getParameter(i.VIEWPORT),$=new ce().fromArray(pt),it=new ce().fromArray(It);function vt(I,Z,et,rt){let ft=new Uint8Array(4),mt=i.createTexture();i.bindTexture(I,mt),i.texParameteri(I,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(I,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Ut=0;Ut<et;Ut++)I===i.TEXTURE_3D||I===i.TEXTURE_2D_ARRAY?i.texImage3D(Z,0,i.RGBA,1,1,rt,0,i.RGBA,i.UNSIGNED_BYTE,ft):i.texImage2D(Z+Ut,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,ft);return mt}let Ct={};Ct[i.TEXTURE_2D]=vt(i.TEXTURE_2D,i.TEXTURE_2D,1),Ct[i.TEXTURE_CUBE_MAP]=vt(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Ct[i.TEXTURE_2D_ARRAY]=vt(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Ct[i.TEXTURE_3D]=vt(i.TEXTURE_3D,i.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),lt(i.DEPTH_TEST),o.setFunc(Ir),ge(!1),Sn(Ah),lt(i.CULL_FACE),ye(tr);function lt(I){h[I]!==!0&&(i.enable(I),h[I]=!0)}function Ot(I){h[I]!==!1&&(i.disable(I),h[I]=!1)}function de(I,Z){return I===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===Z&&d[i.READ_FRAMEBUFFER]===Z?!1:(i.bindFramebuffer(i.FRAMEBUFFER,Z),d[i.DRAW_FRAMEBUFFER]=Z,d[i.READ_FRAMEBUFFER]=Z,!0):d[I]===Z?!1:(i.bindFramebuffer(I,Z),d[I]=Z,!0)}function Rt(I){return I===i.FRAMEBUFFER&&(I=i.DRAW_FRAMEBUFFER),d[I]||null}function Kt(I,Z){let et=g,rt=!1;if(I){et=f.get(Z),et===void 0&&(et=[],f.set(Z,et));let ft=I.textures;if(et.length!==ft.length||et[0]!==i.COLOR_ATTACHMENT0){for(let mt=0,Ut=ft.length;mt<Ut;mt++)et[mt]=i.COLOR_ATTACHMENT0+mt;et.length=ft.length,rt=!0}}else et[0]!==i.BACK&&(et[0]=i.BACK,rt=!0);rt&&i.drawBuffers(et)}function ie(I){return v!==I?(i.useProgram(I),v=I,!0):!1}let Ht={[er]:i.FUNC_ADD,[Rf]:i.FUNC_SUBTRACT,[Pf]:i.FUNC_REVERSE_SUBTRACT};Ht[If]=i.MIN,Ht[Lf]=i.MAX;let Se={[Nf]:i.ZERO,[Df]:i.ONE,[Uf]:i.SRC_COLOR,[Ih]:i.SRC_ALPHA,[Vf]:i.SRC_ALPHA_SATURATE,[kf]:i.DST_COLOR,[Ff]:i.DST_ALPHA,[Of]:i.ONE_MINUS_SRC_COLOR,[Lh]:i.ONE_MINUS_SRC_ALPHA,[zf]:i.ONE_MINUS_DST_COLOR,[Bf]:i.ONE_MINUS_DST_ALPHA,[Hf]:i.CONSTANT_COLOR,[Gf]:i.ONE_MINUS_CONSTANT_COLOR,[Wf]:i.CONSTANT_ALPHA,[Xf]:i.ONE_MINUS_CONSTANT_ALPHA};function ye(I,Z,et,rt,ft,mt,Ut,nt,Vt,Tt){if(I===tr){m===!0&&(Ot(i.BLEND),m=!1);return}if(m===!1&&(lt(i.BLEND),m=!0),I!==Cf){if(I!==p||Tt!==C){if((y!==er||T!==er)&&(i.blendEquation(i.FUNC_ADD),y=er,T=er),Tt)switch(I){case Gr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Ch:i.blendFunc(i.ONE,i.ONE);break;case Rh:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case Ph:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Nt("WebGLState: Invalid blending: ",I);break}else switch(I){case Gr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Ch:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Rh:Nt("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Ph:Nt("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Nt("WebGLState: Invalid blending: ",I);break}E=null,w=null,_=null,x=null,M.set(0,0,0),P=0,p=I,C=Tt}return}ft=ft||Z,mt=mt||et,Ut=Ut||rt,(Z!==y||ft!==T)&&(i.blendEquationSeparate(Ht[Z],Ht[ft]),y=Z,T=ft),(et!==E||rt!==w||mt!==_||Ut!==x)&&(i.blendFuncSeparate(Se[et],Se[rt],Se[mt],Se[Ut]),E=et,w=rt,_=mt,x=Ut),(nt.equals(M)===!1||Vt!==P)&&(i.blendColor(nt.r,nt.g,nt.b,Vt),M.copy(nt),P=Vt),p=I,C=!1}function pn(I,Z){I.side===$n?Ot(i.CULL_FACE):lt(i.CULL_FACE);let et=I.side===Qe;Z&&(et=!et),ge(et),I.blending===Gr&&I.transparent===!1?ye(tr):ye(I.blending,I.blendEquation,I.blendSrc,I.blendDst,I.blendEquationAlpha,I.blendSrcAlpha,I.blendDstAlpha,I.blendColor,I.blendAlpha,I.premultipliedAlpha),o.setFunc(I.depthFunc),o.setTest(I.depthTest),o.setMask(I.depthWrite),s.setMask(I.colorWrite);let rt=I.stencilWrite;a.setTest(rt),rt&&(a.setMask(I.stencilWriteMask),a.setFunc(I.stencilFunc,I.stencilRef,I.stencilFuncMask),a.setOp(I.stencilFail,I.stencilZFail,I.stencilZPass)),rn(I.polygonOffset,I.polygonOffsetFactor,I.polygonOffsetUnits),I.alphaToCoverage===!0?lt(i.SAMPLE_ALPHA_TO_COVERAGE):Ot(i.SAMPLE_ALPHA_TO_COVERAGE)}function ge(I){U!==I&&(I?i.frontFace(i.CW):i.frontFace(i.CCW),U=I)}function Sn(I){I!==Ef?(lt(i.CULL_FACE),I!==L&&(I===Ah?i.cullFace(i.BACK):I===Tf?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ot(i.CULL_FACE),L=I}function ke(I){I!==N&&(k&&i.lineWidth(I),N=I)}function rn(I,Z,et){I?(lt(i.POLYGON_OFFSET_FILL),(F!==Z||z!==et)&&(F=Z,z=et,o.getReversed()&&(Z=-Z,et=-et),i.polygonOffset(Z,et))):Ot(i.POLYGON_OFFSET_FILL)}function mn(I){I?lt(i.SCISSOR_TEST):Ot(i.SCISSOR_TEST)}function gn(I){I===void 0&&(I=i.TEXTURE0+G-1),K!==I&&(i.activeTexture(I),K=I)}function B(I,Z,et){et===void 0&&(K===null?et=i.TEXTURE0+G-1:et=K);let rt=st[et];rt===void 0&&(rt={type:void 0,texture:void 0},st[et]=rt),(rt.type!==I||rt.texture!==Z)&&(K!==et&&(i.activeTexture(et),K=et),i.bindTexture(I,Z||Ct[I]),rt.type=I,rt.texture=Z)}function xn(){let I=st[K];I!==void 0&&I.type!==void 0&&(i.bindTexture(I.type,null),I.type=void 0,I.texture=void 0)}function xe(){try{i.compressedTexImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function ve(){try{i.compressedTexImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function ct(){try{i.texSubImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Re(){try{i.texSubImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Dt(){try{i.compressedTexSubImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function zt(){try{i.compressedTexSubImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function R(){try{i.texStorage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function b(){try{i.texStorage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function V(){try{i.texImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function tt(){try{i.texImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Q(I){return u[I]!==void 0?u[I]:i.getParameter(I)}function ot(I,Z){u[I]!==Z&&(i.pixelStorei(I,Z),u[I]=Z)}function ht(I){$.equals(I)===!1&&(i.scissor(I.x,I.y,I.z,I.w),$.copy(I))}function j(I){it.equals(I)===!1&&(i.viewport(I.x,I.y,I.z,I.w),it.copy(I))}function J(I,Z){let et=c.get(Z);et===void 0&&(et=new WeakMap,c.set(Z,et));let rt=et.get(I);rt===void 0&&(rt=i.getUniformBlockIndex(Z,I.name),i.uniformBlockBinding(Z,rt,rt),et.set(I,rt))}function at(I,Z,et){let ft=c.get(Z).get(I);l[ft]!==et&&(i.bindBufferBase(i.UNIFORM_BUFFER,ft,et),l[ft]=et)}function bt(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},u={},K=null,st={},d={},l={},f=new WeakMap,g=[],v=null,m=!1,p=null,y=null,E=null,w=null,T=null,_=null,x=null,M=new $t(0,0,0),P=0,C=!1,U=null,L=null,N=null,F=null,z=null,$.set(0,0,i.canvas.width,i.canvas.height),it.set(0,0,i.canvas.width,i.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:lt,disable:Ot,bindFramebuffer:de,getBoundFramebuffer:Rt,drawBuffers:Kt,useProgram:ie,setBlending:ye,setMaterial:pn,setFlipSided:ge,setCullFace:Sn,setLineWidth:ke,setPolygonOffset:rn,setScissorTest:mn,activeTexture:gn,bindTexture:B,unbindTexture:xn,compressedTexImage2D:xe,compressedTexImage3D:ve,texImage2D:V,texImage3D:tt,pixelStorei:ot,getParameter:Q,updateUBOMapping:J,uniformBlockBinding:at,texStorage2D:R,texStorage3D:b,texSubImage2D:ct,texSubImage3D:Re,compressedTexSubImage2D:Dt,compressedTexSubImage3D:zt,scissor:ht,viewport:j,reset:bt}}function sM(i,t,e,n,r,s,o){let a=t.has("WEBGL_multisampled_render_to_texture")?t.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new At,h=new WeakMap,u=new Set,d,f=new WeakMap,g=new Set,v=new FinalizationRegistry(R=>g.delete(R)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function p(R,b){return m?new OffscreenCanvas(R,b):Os("canvas")}function y(R,b,V){let tt=1,Q=zt(R);if((Q.width>V||Q.height>V)&&(tt=V/Math.max(Q.width,Q.height)),tt<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let ot=Math.floor(tt*Q.width),ht=Math.floor(tt*Q.height);d===void 0&&(d=p(ot,ht));let j=b?p(ot,ht):d;return j.width=ot,j.height=ht,j.getContext("2d").drawImage(R,0,0,ot,ht),Lt("WebGLRenderer: Texture has been resized from ("+Q.width+"x"+Q.height+") to ("+ot+"x"+ht+")."),j}else return"data"in R&&Lt("WebGLRenderer: Image in DataTexture is too big ("+Q.width+"x"+Q.height+")."),R;return R}function E(R){return R.type===Mn&&(t.has("OES_texture_float_linear")===!1||t.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function w(R){i.generateMipmap(R)}function T(R){return R.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?i.TEXTURE_3D:R.isWebGLArrayRenderTarget||R.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function _(R,b,V,tt,Q,ot=!1){if(R!==null){if(i[R]!==void 0)return i[R];Lt("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let ht;tt&&(ht=t.get("EXT_texture_norm16"),ht||Lt("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let j=b;if(b===i.RED&&(V===i.FLOAT&&(j=i.R32F),V===i.HALF_FLOAT&&(j=i.R16F),V===i.UNSIGNED_BYTE&&(j=i.R8),V===i.UNSIGNED_SHORT&&ht&&(j=ht.R16_EXT),V===i.SHORT&&ht&&(j=ht.R16_SNORM_EXT)),b===i.RED_INTEGER&&(V===i.UNSIGNED_BYTE&&(j=i.R8UI),V===i.UNSIGNED_SHORT&&(j=i.R16UI),V===i.UNSIGNED_INT&&(j=i.R32UI),V===i.BYTE&&(j=i.R8I),V===i.SHORT&&(j=i.R16I),V===i.INT&&(j=i.R32I)),b===i.RG&&(V===i.FLOAT&&(j=i.RG32F),V===i.HALF_FLOAT&&(j=i.RG16F),V===i.UNSIGNED_BYTE&&(j=i.RG8),V===i.UNSIGNED_SHORT&&ht&&(j=ht.RG16_EXT),V===i.SHORT&&ht&&(j=ht.RG16_SNORM_EXT)),b===i.RG_INTEGER&&(V===i.UNSIGNED_BYTE&&(j=i.RG8UI),V===i.UNSIGNED_SHORT&&(j=i.RG16UI),V===i.UNSIGNED_INT&&(j=i.RG32UI),V===i.BYTE&&(j=i.RG8I),V===i.SHORT&&(j=i.RG16I),V===i.INT&&(j=i.RG32I)),b===i.RGB_INTEGER&&(V===i.UNSIGNED_BYTE&&(j=i.RGB8UI),V===i.UNSIGNED_SHORT&&(j=i.RGB16UI),V===i.UNSIGNED_INT&&(j=i.RGB32UI),V===i.BYTE&&(j=i.RGB8I),V===i.SHORT&&(j=i.RGB16I),V===i.INT&&(j=i.RGB32I)),b===i.RGBA_INTEGER&&(V===i.UNSIGNED_BYTE&&(j=i.RGBA8UI),V===i.UNSIGNED_SHORT&&(j=i.RGBA16UI),V===i.UNSIGNED_INT&&(j=i.RGBA32UI),V===i.BYTE&&(j=i.RGBA8I),V===i.SHORT&&(j=i.RGBA16I),V===i.INT&&(j=i.RGBA32I)),b===i.RGB&&(V===i.UNSIGNED_SHORT&&ht&&(j=ht.RGB16_EXT),V===i.SHORT&&ht&&(j=ht.RGB16_SNORM_EXT),V===i.UNSIGNED_INT_5_9_9_9_REV&&(j=i.RGB9_E5),V===i.UNSIGNED_INT_10F_11F_11F_REV&&(j=i.R11F_G11F_B10F)),b===i.RGBA){let J=ot?Ds:Zt.getTransfer(Q);V===i.FLOAT&&(j=i.RGBA32F),V===i.HALF_FLOAT&&(j=i.RGBA16F),V===i.UNSIGNED_BYTE&&(j=J===ne?i.SRGB8_ALPHA8:i.RGBA8),V===i.UNSIGNED_SHORT&&ht&&(j=ht.RGBA16_EXT),V===i.SHORT&&ht&&(j=ht.RGBA16_SNORM_EXT),V===i.UNSIGNED_SHORT_4_4_4_4&&(j=i.RGBA4),V===i.UNSIGNED_SHORT_5_5_5_1&&(j=i.RGB5_A1)}return(j===i.R16F||j===i.R32F||j===i.RG16F||j===i.RG32F||j===i.RGBA16F||j===i.RGBA32F)&&t.get("EXT_color_buffer_float"),j}function x(R,b){let V;return R?b===null||b===Nn||b===ir?V=i.DEPTH24_STENCIL8:b===Mn?V=i.DEPTH32F_STENCIL8:b===Wr&&(V=i.DEPTH24_STENCIL8,Lt("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===Nn||b===ir?V=i.DEPTH_COMPONENT24:b===Mn?V=i.DEPTH_COMPONENT32F:b===Wr&&(V=i.DEPTH_COMPONENT16),V}function M(R,b){return E(R)===!0||R.isFramebufferTexture&&R.minFilter!==me&&R.minFilter!==Je?Math.log2(Math.max(b.width,b.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?b.mipmaps.length:1}function P(R){let b=new WeakRef(R);n.get(R).__ref=b,g.add(b),v.register(R,b,b)}function C(R){let b=n.get(R).__ref;b!==void 0&&(g.delete(b),v.unregister(b))}function U(R){N(R.target)}function L(R){F(R.target)}function N(R){R.removeEventListener("dispose",U),C(R),G(R),R.isVideoTexture&&h.delete(R),R.isHTMLTexture&&u.delete(R)}function F(R){R.removeEventListener("dispose",L),C(R),Y(R)}function z(){for(let R of g){let b=R.deref();b!==void 0&&(b.isRenderTarget===!0?F(b):N(b))}g.clear(),u.clear()}function G(R){let b=n.get(R);if(b.__webglInit===void 0)return;let V=R.source,tt=f.get(V);if(tt){let Q=tt[b.__cacheKey];Q.usedTimes--,Q.usedTimes===0&&k(R),Object.keys(tt).length===0&&f.delete(V)}n.remove(R)}function k(R){let b=n.get(R);i.deleteTexture(b.__webglTexture);let V=R.source,tt=f.get(V);delete tt[b.__cacheKey],o.memory.textures--}function Y(R){let b=n.get(R);b.__depthDisposeCallback&&b.__depthDisposeCallback();let V=R.depthTexture;if(V&&V.renderTarget===R&&N(V),R.isWebGLCubeRenderTarget)for(let Q=0;Q<6;Q++){if(Array.isArray(b.__webglFramebuffer[Q]))for(let ot=0;ot<b.__webglFramebuffer[Q].length;ot++)i.deleteFramebuffer(b.__webglFramebuffer[Q][ot]);else i.deleteFramebuffer(b.__webglFramebuffer[Q]);b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer[Q])}else{if(Array.isArray(b.__webglFramebuffer))for(let Q=0;Q<b.__webglFramebuffer.length;Q++)i.deleteFramebuffer(b.__webglFramebuffer[Q]);else i.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&i.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let Q=0;Q<b.__webglColorRenderbuffer.length;Q++)b.__webglColorRenderbuffer[Q]&&i.deleteRenderbuffer(b.__webglColorRenderbuffer[Q]);b.__webglDepthRenderbuffer&&i.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let tt=R.textures;for(let Q=0,ot=tt.length;Q<ot;Q++){let ht=n.get(tt[Q]);ht.__webglTexture&&(i.deleteTexture(ht.__webglTexture),o.memory.textures--),n.remove(tt[Q])}n.remove(R)}let W=0;function K(){W=0}function st(){return W}function pt(R){W=R}function It(){let R=W;return R>=r.maxTextures&&Lt("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+r.maxTextures),W+=1,R}function $(R){let b=[];return b.push(R.wrapS),b.push(R.wrapT),b.push(R.wrapR||0),b.push(R.magFilter),b.push(R.minFilter),b.push(R.anisotropy),b.push(R.internalFormat),b.push(R.format),b.push(R.type),b.push(R.generateMipmaps),b.push(R.mipmapsAutoUpdate),b.push(R.premultiplyAlpha),b.push(R.flipY),b.push(R.unpackAlignment),b.push(R.colorSpace),b.join()}function it(R,b){let V=n.get(R);if(R.isVideoTexture&&Re(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&V.__version!==R.version){let tt=R.image;if(tt===null)Lt("WebGLRenderer: Texture marked for update but no image data found.");else if(tt.complete===!1)Lt("WebGLRenderer: Texture marked for update but image is incomplete");else{ye(V,R,b);return}}else R.isExternalTexture&&(V.__webglTexture=R.sourceTexture?R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D,V.__webglTexture,i.TEXTURE0+b)}function vt(R,b){let V=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&V.__version!==R.version){ye(V,R,b);return}else R.isExternalTexture&&(V.__webglTexture=R.sourceTexture?R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D_ARRAY,V.__webglTexture,i.TEXTURE0+b)}function Ct(R,b){let V=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&V.__version!==R.version){ye(V,R,b);return}e.bindTexture(i.TEXTURE_3D,V.__webglTexture,i.TEXTURE0+b)}function lt(R,b){let V=n.get(R);if(R.version>0&&V.__version!==R.version){pn(V,R,b);return}e.bindTexture(i.TEXTURE_CUBE_MAP,V.__webglTexture,i.TEXTURE0+b)}let Ot={[Ma]:i.REPEAT,[Gn]:i.CLAMP_TO_EDGE,[Sa]:i.MIRRORED_REPEAT},de={[me]:i.NEAREST,[Ya]:i.NEAREST_MIPMAP_NEAREST,[Hh]:i.NEAREST_MIPMAP_LINEAR,[Je]:i.LINEAR,[Za]:i.LINEAR_MIPMAP_NEAREST,[nr]:i.LINEAR_MIPMAP_LINEAR},Rt={[jf]:i.NEVER,[Qh]:i.ALWAYS,[Jf]:i.LESS,[jh]:i.LEQUAL,[Qf]:i.EQUAL,[Jh]:i.GEQUAL,[tp]:i.GREATER,[ep]:i.NOTEQUAL};function Kt(R,b){let V=b.magFilter,tt=b.minFilter;if(b.type===Mn&&b.format!==Xn&&b.format!==Zn&&t.has("OES_texture_float_linear")===!1&&((V!==me||tt!==me&&tt!==Ya)&&Wn("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),V=me,tt=tt!==me&&tt!==Je&&b.mipmaps.length>0?Ya:me),i.texParameteri(R,i.TEXTURE_WRAP_S,Ot[b.wrapS]),i.texParameteri(R,i.TEXTURE_WRAP_T,Ot[b.wrapT]),(R===i.TEXTURE_3D||R===i.TEXTURE_2D_ARRAY)&&i.texParameteri(R,i.TEXTURE_WRAP_R,Ot[b.wrapR]),i.texParameteri(R,i.TEXTURE_MAG_FILTER,de[V]),i.texParameteri(R,i.TEXTURE_MIN_FILTER,de[tt]),b.compareFunction&&(i.texParameteri(R,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(R,i.TEXTURE_COMPARE_FUNC,Rt[b.compareFunction])),t.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===me||b.minFilter!==Hh&&b.minFilter!==nr||b.type===Mn&&t.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||n.get(b).__currentAnisotropy){let Q=t.get("EXT_texture_filter_anisotropic");i.texParameterf(R,Q.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,r.getMaxAnisotropy())),n.get(b).__currentAnisotropy=b.anisotropy}}}function ie(R,b){let V=!1;R.__webglInit===void 0&&(R.__webglInit=!0,b.addEventListener("dispose",U),P(b));let tt=b.source,Q=f.get(tt);Q===void 0&&(Q={},f.set(tt,Q));let ot=$(b);if(ot!==R.__cacheKey){Q[ot]===void 0&&(Q[ot]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,V=!0),Q[ot].usedTimes++;let ht=Q[R.__cacheKey];ht!==void 0&&(Q[R.__cacheKey].usedTimes--,ht.usedTimes===0&&k(b)),R.__cacheKey=ot,R.__webglTexture=Q[ot].texture}return V}function Ht(R,b,V){return Math.floor(Math.floor(R/V)/b)}function Se(R,b,V,tt){let ot=R.updateRanges;if(ot.length===0)e.texSubImage2D(i.TEXTURE_2D,0,0,0,b.width,b.height,V,tt,b.data);else{ot.sort((bt,I)=>bt.start-I.start);let ht=0;for(let bt=1;bt<ot.length;bt++){let I=ot[ht],Z=ot[bt],et=I.start+I.count,rt=Ht(Z.start,b.width,4),ft=Ht(I.start,b.width,4);Z.start<=et+1&&rt===ft&&Ht(Z.start+Z.count-1,b.width,4)===rt?I.count=Math.max(I.count,Z.start+Z.count-I.start):(++ht,ot[ht]=Z)}ot.length=ht+1;let j=e.getParameter(i.UNPACK_ROW_LENGTH),J=e.getParameter(i.UNPACK_SKIP_PIXELS),at=e.getParameter(i.UNPACK_SKIP_ROWS);e.pixelStorei(i.UNPACK_ROW_LENGTH,b.width);for(let bt=0,I=ot.length;bt<I;bt++){let Z=ot[bt],et=Math.floor(Z.start/4),rt=Math.ceil(Z.count/4),ft=et%b.width,mt=Math.floor(et/b.width),Ut=rt,nt=1;e.pixelStorei(i.UNPACK_SKIP_PIXELS,ft),e.pixelStorei(i.UNPACK_SKIP_ROWS,mt),e.texSubImage2D(i.TEXTURE_2D,0,ft,mt,Ut,nt,V,tt,b.data)}R.clearUpdateRanges(),e.pixelStorei(i.UNPACK_ROW_LENGTH,j),e.pixelStorei(i.UNPACK_SKIP_PIXELS,J),e.pixelStorei(i.UNPACK_SKIP_ROWS,at)}}function ye(R,b,V){let tt=i.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(tt=i.TEXTURE_2D_ARRAY),b.isData3DTexture&&(tt=i.TEXTURE_3D);let Q=ie(R,b),ot=b.source;e.bindTexture(tt,R.__webglTexture,i.TEXTURE0+V);let ht=n.get(ot);if(ot.version!==ht.__version||Q===!0){if(e.activeTexture(i.TEXTURE0+V),(typeof ImageBitmap<"u"&&b.image instanceof ImageBitmap)===!1){let nt=Zt.getPrimaries(Zt.workingColorSpace),Vt=b.colorSpace===pi?null:Zt.getPrimaries(b.colorSpace),Tt=b.colorSpace===pi||nt===Vt?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Tt)}e.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment);let J=y(b.image,!1,r.maxTextureSize);J=Dt(b,J);let at=s.convert(b.format,b.colorSpace),bt=s.convert(b.type),I=_(b.internalFormat,at,bt,b.normalized,b.colorSpace,b.isVideoTexture);Kt(tt,b);let Z,et=b.mipmaps,rt=b.isVideoTexture!==!0,ft=ht.__version===void 0||Q===!0,mt=ot.dataReady,Ut=M(b,J);if(b.isDepthTexture)I=x(b.format===Zn,b.type),ft&&(rt?e.texStorage2D(i.TEXTURE_2D,1,I,J.width,J.height):e.texImage2D(i.TEXTURE_2D,0,I,J.width,J.height,0,at,bt,null));else if(b.isDataTexture)if(et.length>0){rt&&ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,et[0].width,et[0].height);for(let nt=0,Vt=et.length;nt<Vt;nt++)Z=et[nt],rt?mt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,bt,Z.data):e.texImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,at,bt,Z.data);b.generateMipmaps=!1}else rt?(ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,J.width,J.height),mt&&Se(b,J,at,bt)):e.texImage2D(i.TEXTURE_2D,0,I,J.width,J.height,0,at,bt,J.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){rt&&ft&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Ut,I,et[0].width,et[0].height,J.depth);for(let nt=0,Vt=et.length;nt<Vt;nt++)if(Z=et[nt],b.format!==Un)if(at!==null)if(rt){if(mt)if(b.layerUpdates.size>0){let Tt=au(Z.width,Z.height,b.format,b.type);for(let gt of b.layerUpdates){let Gt=Z.data.subarray(gt*Tt/Z.data.BYTES_PER_ELEMENT,(gt+1)*Tt/Z.data.BYTES_PER_ELEMENT);e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,gt,Z.width,Z.height,1,at,Gt)}}else e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,Z.width,Z.height,J.depth,at,Z.data)}else e.compressedTexImage3D(i.TEXTURE_2D_ARRAY,nt,I,Z.width,Z.height,J.depth,0,Z.data,0,0);else Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else rt?mt&&e.texSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,Z.width,Z.height,J.depth,at,bt,Z.data):e.texImage3D(i.TEXTURE_2D_ARRAY,nt,I,Z.width,Z.height,J.depth,0,at,bt,Z.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{rt&&ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,et[0].width,et[0].height);for(let nt=0,Vt=et.length;nt<Vt;nt++)Z=et[nt],b.format!==Un?at!==null?rt?mt&&e.compressedTexSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,Z.data):e.compressedTexImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,Z.data):Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):rt?mt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,bt,Z.data):e.texImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,at,bt,Z.data)}else if(b.isDataArrayTexture)if(rt){if(ft&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Ut,I,J.width,J.height,J.depth),mt)if(b.layerUpdates.size>0){let nt=au(J.width,J.height,b.format,b.type);for(let Vt of b.layerUpdates){let Tt=J.data.subarray(Vt*nt/J.data.BYTES_PER_ELEMENT,(Vt+1)*nt/J.data.BYTES_PER_ELEMENT);e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Vt,J.width,J.height,1,at,bt,Tt)}b.clearLayerUpdates()}else e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,J.width,J.height,J.depth,at,bt,J.data)}else e.texImage3D(i.TEXTURE_2D_ARRAY,0,I,J.width,J.height,J.depth,0,at,bt,J.data);else if(b.isData3DTexture)rt?(ft&&e.texStorage3D(i.TEXTURE_3D,Ut,I,J.width,J.height,J.depth),mt&&e.texSubImage3D(i.TEXTURE_3D,0,0,0,0,J.width,J.height,J.depth,at,bt,J.data)):e.texImage3D(i.TEXTURE_3D,0,I,J.width,J.height,J.depth,0,at,bt,J.data);else if(b.isFramebufferTexture){if(ft)if(rt)e.texStorage2D(i.TEXTURE_2D,Ut,I,J.width,J.height);else{let nt=J.width,Vt=J.height;for(let Tt=0;Tt<Ut;Tt++)e.texImage2D(i.TEXTURE_2D,Tt,I,nt,Vt,0,at,bt,null),nt>>=1,Vt>>=1}}else if(b.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let nt=i.canvas;if(nt.getAttribute("content")!=="drawable"&&nt.setAttribute("content","drawable"),J.hasAttribute("drawable")||J.setAttribute("drawable",""),J.parentNode!==nt){nt.appendChild(J),u.add(b),nt.onpaint=Gt=>{let Te=Gt.changedElements;for(let wn of u)Te.includes(wn.image)&&(wn.needsUpdate=!0)},nt.requestPaint();return}let Vt;try{Vt=nt.getElementImageDefaultSize(J)}catch(Gt){if(Gt.name!=="InvalidStateError")throw Gt;nt.requestPaint();return}let Tt=Math.ceil(Vt.width),gt=Math.ceil(Vt.height);if(Tt===0||gt===0)return;(ft||R.__width!==Tt||R.__height!==gt)&&(e.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Tt,gt,0,i.RGBA,i.UNSIGNED_BYTE,null),R.__width=Tt,R.__height=gt),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,J,{width:Tt,height:gt}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(et.length>0){if(rt&&ft){let nt=zt(et[0]);e.texStorage2D(i.TEXTURE_2D,Ut,I,nt.width,nt.height)}for(let nt=0,Vt=et.length;nt<Vt;nt++)Z=et[nt],rt?mt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,at,bt,Z):e.texImage2D(i.TEXTURE_2D,nt,I,at,bt,Z);b.generateMipmaps=!1}else if(rt){if(ft){let nt=zt(J);e.texStorage2D(i.TEXTURE_2D,Ut,I,nt.width,nt.height)}mt&&e.texSubImage2D(i.TEXTURE_2D,0,0,0,at,bt,J)}else e.texImage2D(i.TEXTURE_2D,0,I,at,bt,J);E(b)&&b.mipmapsAutoUpdate===!0&&w(tt),ht.__version=ot.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function pn(R,b,V){if(b.image.length!==6)return;let tt=ie(R,b),Q=b.source;e.bindTexture(i.TEXTURE_CUBE_MAP,R.__webglTexture,i.TEXTURE0+V);let ot=n.get(Q);if(Q.version!==ot.__version||tt===!0){e.activeTexture(i.TEXTURE0+V);let ht=Zt.getPrimaries(Zt.workingColorSpace),j=b.colorSpace===pi?null:Zt.getPrimaries(b.colorSpace),J=b.colorSpace===pi||ht===j?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),e.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,J);let at=b.isCompressedTexture||b.image[0].isCompressedTexture,bt=b.image[0]&&b.image[0].isDataTexture,I=[];for(let gt=0;gt<6;gt++)!at&&!bt?I[gt]=y(b.image[gt],!0,r.maxCubemapSize):I[gt]=bt?b.image[gt].image:b.image[gt],I[gt]=Dt(b,I[gt]);let Z=I[0],et=s.convert(b.format,b.colorSpace),rt=s.convert(b.type),ft=_(b.internalFormat,et,rt,b.normalized,b.colorSpace),mt=b.isVideoTexture!==!0,Ut=ot.__version===void 0||tt===!0,nt=Q.dataReady,Vt=M(b,Z);Kt(i.TEXTURE_CUBE_MAP,b);let Tt;if(b.isDepthTexture){if(ft=x(b.format===Zn,b.type),Ut)if(mt)e.texStorage2D(i.TEXTURE_CUBE_MAP,1,ft,Z.width,Z.height);else for(let gt=0;gt<6;gt++)e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,0,ft,Z.width,Z.height,0,et,rt,null)}else if(at){mt&&Ut&&e.texStorage2D(i.TEXTURE_CUBE_MAP,Vt,ft,Z.width,Z.height);for(let gt=0;gt<6;gt++){Tt=I[gt].mipmaps;for(let Gt=0;Gt<Tt.length;Gt++){let Te=Tt[Gt];b.format!==Un?et!==null?mt?nt&&e.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt,0,0,Te.width,Te.height,et,Te.data):e.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt,ft,Te.width,Te.height,0,Te.data):Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):mt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt,0,0,Te.width,Te.height,et,rt,Te.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt,ft,Te.width,Te.height,0,et,rt,Te.data)}}}else{if(Tt=b.mipmaps,mt&&Ut){Tt.length>0&&Vt++;let gt=zt(I[0]);e.texStorage2D(i.TEXTURE_CUBE_MAP,Vt,ft,gt.width,gt.height)}for(let gt=0;gt<6;gt++)if(bt){mt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,0,0,0,I[gt].width,I[gt].height,et,rt,I[gt].data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,0,ft,I[gt].width,I[gt].height,0,et,rt,I[gt].data);for(let Gt=0;Gt<Tt.length;Gt++){let wn=Tt[Gt].image[gt].image;mt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt+1,0,0,wn.width,wn.height,et,rt,wn.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt+1,ft,wn.width,wn.height,0,et,rt,wn.data)}}else{mt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,0,0,0,et,rt,I[gt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,0,ft,et,rt,I[gt]);for(let Gt=0;Gt<Tt.length;Gt++){let Te=Tt[Gt];mt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt+1,0,0,et,rt,Te.image[gt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+gt,Gt+1,ft,et,rt,Te.image[gt])}}}E(b)&&b.mipmapsAutoUpdate===!0&&w(i.TEXTURE_CUBE_MAP),ot.__version=Q.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function ge(R,b,V,tt,Q,ot){let ht=s.convert(V.format,V.colorSpace),j=s.convert(V.type),J=_(V.internalFormat,ht,j,V.normalized,V.colorSpace),at=n.get(b),bt=n.get(V);if(bt.__renderTarget=b,!at.__hasExternalTextures){let I=Math.max(1,b.width>>ot),Z=Math.max(1,b.height>>ot);Q===i.TEXTURE_3D||Q===i.TEXTURE_2D_ARRAY?e.texImage3D(Q,ot,J,I,Z,b.depth,0,ht,j,null):e.texImage2D(Q,ot,J,I,Z,0,ht,j,null)}e.bindFramebuffer(i.FRAMEBUFFER,R),ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,tt,Q,bt.__webglTexture,0,ve(b)):(Q===i.TEXTURE_2D||Q>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&Q<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,tt,Q,bt.__webglTexture,ot),e.bindFramebuffer(i.FRAMEBUFFER,null)}function Sn(R,b,V){if(i.bindRenderbuffer(i.RENDERBUFFER,R),b.depthBuffer){let tt=b.depthTexture,Q=tt&&tt.isDepthTexture?tt.type:null,ot=x(b.stencilBuffer,Q),ht=b.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;ct(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ve(b),ot,b.width,b.height):V?i.renderbufferStorageMultisample(i.RENDERBUFFER,ve(b),ot,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,ot,b.width,b.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,ht,i.RENDERBUFFER,R)}else{let tt=b.textures;for(let Q=0;Q<tt.length;Q++){let ot=tt[Q],ht=s.convert(ot.format,ot.colorSpace),j=s.convert(ot.type),J=_(ot.internalFormat,ht,j,ot.normalized,ot.colorSpace);ct(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ve(b),J,b.width,b.height):V?i.renderbufferStorageMultisample(i.RENDERBUFFER,ve(b),J,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,J,b.width,b.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function ke(R,b,V){let tt=b.isWebGLCubeRenderTarget===!0;if(e.bindFramebuffer(i.FRAMEBUFFER,R),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let Q=n.get(b.depthTexture);Q.__renderTarget=b;let ot=tt?b.depthTexture.image[0]:b.depthTexture.image;(!Q.__webglTexture||ot.width!==b.width||ot.height!==b.height)&&(ot.width=b.width,ot.height=b.height,b.depthTexture.needsUpdate=!0),tt?lt(b.depthTexture,0):it(b.depthTexture,0);let ht=Q.__webglTexture,j=ve(b),J=tt?i.TEXTURE_CUBE_MAP_POSITIVE_X+V:i.TEXTURE_2D,at=b.depthTexture.format===Zn?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(b.depthTexture.format===Xn)ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,at,J,ht,0,j):i.framebufferTexture2D(i.FRAMEBUFFER,at,J,ht,0);else if(b.depthTexture.format===Zn)ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,at,J,ht,0,j):i.framebufferTexture2D(i.FRAMEBUFFER,at,J,ht,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function rn(R){let b=n.get(R),V=R.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==R.depthTexture){let tt=R.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),tt){let Q=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,tt.removeEventListener("dispose",Q)};tt.addEventListener("dispose",Q),b.__depthDisposeCallback=Q}b.__boundDepthTexture=tt}if(R.depthTexture&&!b.__autoAllocateDepthBuffer)if(V)for(let tt=0;tt<6;tt++)ke(b.__webglFramebuffer[tt],R,tt);else R.texture.mipmaps.length>0?ke(b.__webglFramebuffer[0],R,0):ke(b.__webglFramebuffer,R,0);else if(V){b.__webglDepthbuffer=[];for(let tt=0;tt<6;tt++)if(e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[tt]),b.__webglDepthbuffer[tt]===void 0)b.__webglDepthbuffer[tt]=i.createRenderbuffer(),Sn(b.__webglDepthbuffer[tt],R,!1);else{let Q=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ot=b.__webglDepthbuffer[tt];i.bindRenderbuffer(i.RENDERBUFFER,ot),i.framebufferRenderbuffer(i.FRAMEBUFFER,Q,i.RENDERBUFFER,ot)}}else if(R.texture.mipmaps.length>0?e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[0]):e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer),b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=i.createRenderbuffer(),Sn(b.__webglDepthbuffer,R,!1);else{let Q=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ot=b.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,ot),i.framebufferRenderbuffer(i.FRAMEBUFFER,Q,i.RENDERBUFFER,ot)}e.bindFramebuffer(i.FRAMEBUFFER,null)}function mn(R,b,V){let tt=n.get(R);b!==void 0&&ge(tt.__webglFramebuffer,R,R.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),V!==void 0&&rn(R)}function gn(R){let b=R.texture,V=n.get(R),tt=n.get(b);R.addEventListener("dispose",L),P(R);let Q=R.textures,ot=R.isWebGLCubeRenderTarget===!0,ht=Q.length>1;if(ht||(tt.__webglTexture===void 0&&(tt.__webglTexture=i.createTexture()),tt.__version=b.version,o.memory.textures++),ot){V.__webglFramebuffer=[];for(let j=0;j<6;j++)if(b.mipmaps.length>0){V.__webglFramebuffer[j]=[];for(let J=0;J<b.mipmaps.length;J++)V.__webglFramebuffer[j][J]=i.createFramebuffer()}else V.__webglFramebuffer[j]=i.createFramebuffer()}else{if(b.mipmaps.length>0){V.__webglFramebuffer=[];for(let j=0;j<b.mipmaps.length;j++)V.__webglFramebuffer[j]=i.createFramebuffer()}else V.__webglFramebuffer=i.createFramebuffer();if(ht)for(let j=0,J=Q.length;j<J;j++){let at=n.get(Q[j]);at.__webglTexture===void 0&&(at.__webglTexture=i.createTexture(),o.memory.textures++)}if(R.samples>0&&ct(R)===!1){V.__webglMultisampledFramebuffer=i.createFramebuffer(),V.__webglColorRenderbuffer=[],e.bindFramebuffer(i.FRAMEBUFFER,V.__webglMultisampledFramebuffer);for(let j=0;j<Q.length;j++){let J=Q[j];V.__webglColorRenderbuffer[j]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,V.__webglColorRenderbuffer[j]);let at=s.convert(J.format,J.colorSpace),bt=s.convert(J.type),I=_(J.internalFormat,at,bt,J.normalized,J.colorSpace,R.isXRRenderTarget===!0),Z=ve(R);i.renderbufferStorageMultisample(i.RENDERBUFFER,Z,I,R.width,R.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+j,i.RENDERBUFFER,V.__webglColorRenderbuffer[j])}i.bindRenderbuffer(i.RENDERBUFFER,null),R.depthBuffer&&(V.__webglDepthRenderbuffer=i.createRenderbuffer(),Sn(V.__webglDepthRenderbuffer,R,!0)),e.bindFramebuffer(i.FRAMEBUFFER,null)}}if(ot){e.bindTexture(i.TEXTURE_CUBE_MAP,tt.__webglTexture),Kt(i.TEXTURE_CUBE_MAP,b);for(let j=0;j<6;j++)if(b.mipmaps.length>0)for(let J=0;J<b.mipmaps.length;J++)ge(V.__webglFramebuffer[j][J],R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+j,J);else ge(V.__webglFramebuffer[j],R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+j,0);E(b)?w(i.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),e.unbindTexture()}else if(ht){for(let j=0,J=Q.length;j<J;j++){let at=Q[j],bt=n.get(at),I=i.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(I=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(I,bt.__webglTexture),Kt(I,at),ge(V.__webglFramebuffer,R,at,i.COLOR_ATTACHMENT0+j,I,0),E(at)&&w(I)}e.unbindTexture()}else{let j=i.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(j=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(j,tt.__webglTexture),Kt(j,b),b.mipmaps.length>0)for(let J=0;J<b.mipmaps.length;J++)ge(V.__webglFramebuffer[J],R,b,i.COLOR_ATTACHMENT0,j,J);else ge(V.__webglFramebuffer,R,b,i.COLOR_ATTACHMENT0,j,0);E(b)?w(j):b.mipmaps.length>0&&i.texParameteri(j,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),e.unbindTexture()}R.depthBuffer&&rn(R)}function B(R){let b=R.textures;for(let V=0,tt=b.length;V<tt;V++){let Q=b[V];if(E(Q)&&Q.mipmapsAutoUpdate===!0){let ot=T(R),ht=n.get(Q).__webglTexture;e.bindTexture(ot,ht),w(ot),e.unbindTexture()}}}let xn=[];function xe(R){if(R.samples>0){if(ct(R)===!1){let b=R.textures,V=R.width,tt=R.height,Q=i.COLOR_BUFFER_BIT,ot=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ht=n.get(R),j=b.length>1;if(j)for(let at=0;at<b.length;at++)e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.RENDERBUFFER,null),e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.TEXTURE_2D,null,0);e.bindFramebuffer(i.READ_FRAMEBUFFER,ht.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglFramebuffer[0]):e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglFramebuffer);for(let at=0;at<b.length;at++){if(R.resolveDepthBuffer&&(R.depthBuffer&&(Q|=i.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(Q|=i.STENCIL_BUFFER_BIT)),j){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,ht.__webglColorRenderbuffer[at]);let bt=n.get(b[at]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,bt,0)}i.blitFramebuffer(0,0,V,tt,0,0,V,tt,Q,i.NEAREST),l===!0&&(xn.length=0,xn.push(i.COLOR_ATTACHMENT0+at),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&xn.push(ot),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,xn))}if(e.bindFramebuffer(i.READ_FRAMEBUFFER,null),e.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),j)for(let at=0;at<b.length;at++){e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.RENDERBUFFER,ht.__webglColorRenderbuffer[at]);let bt=n.get(b[at]).__webglTexture;e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.TEXTURE_2D,bt,0)}e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let b=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[b])}}}function ve(R){return Math.min(r.maxSamples,R.samples)}function ct(R){let b=n.get(R);return R.samples>0&&t.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function Re(R){let b=o.render.frame;h.get(R)!==b&&(h.set(R,b),R.update())}function Dt(R,b){let V=R.colorSpace,tt=R.format,Q=R.type;return R.isCompressedTexture===!0||R.isVideoTexture===!0||V!==Ns&&V!==pi&&(Zt.getTransfer(V)===ne?(tt!==Un||Q!==fn)&&Lt("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Nt("WebGLTextures: Unsupported texture color space:",V)),b}function zt(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=It,this.resetTextureUnits=K,this.getTextureUnits=st,this.setTextureUnits=pt,this.setTexture2D=it,this.setTexture2DArray=vt,this.setTexture3D=Ct,this.setTextureCube=lt,this.rebindTextures=mn,this.setupRenderTarget=gn,this.updateRenderTargetMipmap=B,this.updateMultisampleRenderTarget=xe,this.setupDepthRenderbuffer=rn,this.setupFrameBufferTexture=ge,this.useMultisampledRTT=ct,this.dispose=z}function oM(i,t){function e(n,r=pi){let s,o=Zt.getTransfer(r);if(n===fn)return i.UNSIGNED_BYTE;if(n===ja)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Ja)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Xh)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===qh)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===Gh)return i.BYTE;if(n===Wh)return i.SHORT;if(n===Wr)return i.UNSIGNED_SHORT;if(n===Ka)return i.INT;if(n===Nn)return i.UNSIGNED_INT;if(n===Mn)return i.FLOAT;if(n===Dn)return i.HALF_FLOAT;if(n===$h)return i.ALPHA;if(n===Yh)return i.RGB;if(n===Un)return i.RGBA;if(n===Xn)return i.DEPTH_COMPONENT;if(n===Zn)return i.DEPTH_STENCIL;if(n===Zh)return i.RED;if(n===Qa)return i.RED_INTEGER;if(n===Di)return i.RG;if(n===tl)return i.RG_INTEGER;if(n===el)return i.RGBA_INTEGER;if(n===ro||n===so||n===oo||n===ao)if(o===ne)if(s=t.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(n===ro)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===so)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===oo)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===ao)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=t.get("WEBGL_compressed_texture_s3tc"),s!==null){if(n===ro)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===so)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===oo)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===ao)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===nl||n===il||n===rl||n===sl)if(s=t.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(n===nl)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===il)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===rl)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===sl)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===ol||n===al||n===ll||n===cl||n===hl||n===lo||n===ul)if(s=t.get("WEBGL_compressed_texture_etc"),s!==null){if(n===ol||n===al)return o===ne?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(n===ll)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(n===cl)return s.COMPRESSED_R11_EAC;if(n===hl)return s.COMPRESSED_SIGNED_R11_EAC;if(n===lo)return s.COMPRESSED_RG11_EAC;if(n===ul)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===dl||n===fl||n===pl||n===ml||n===gl||n===xl||n===vl||n===yl||n===_l||n===bl||n===Ml||n===Sl||n===wl||n===El)if(s=t.get("WEBGL_compressed_texture_astc"),s!==null){if(n===dl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===fl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===pl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===ml)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===gl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===xl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===vl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===yl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===_l)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===bl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Ml)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Sl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===wl)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===El)return o===ne?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Tl||n===Al||n===Cl)if(s=t.get("EXT_texture_compression_bptc"),s!==null){if(n===Tl)return o===ne?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Al)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===Cl)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Rl||n===Pl||n===co||n===Il)if(s=t.get("EXT_texture_compression_rgtc"),s!==null){if(n===Rl)return s.COMPRESSED_RED_RGTC1_EXT;if(n===Pl)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===co)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Il)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===ir?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:e}}var aM=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,lM=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,xu=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(t,e){if(this.texture===null){let n=new $s(t.texture);(t.depthNear!==e.depthNear||t.depthFar!==e.depthFar)&&(this.depthNear=t.depthNear,this.depthFar=t.depthFar),this.texture=n}}getMesh(t){if(this.texture!==null&&this.mesh===null){let e=t.cameras[0].viewport,n=new en({vertexShader:aM,fragmentShader:lM,uniforms:{depthColor:{value:this.texture},depthWidth:{value:e.z},depthHeight:{value:e.w}}});this.mesh=new Ee(new Ji(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},vu=class extends Ln{constructor(t,e){super();let n=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,f=null,g=null,v=typeof XRWebGLBinding<"u",m=new xu,p={},y=e.getContextAttributes(),E=null,w=null,T=[],_=[],x=new At,M=null,P=null,C=new Ie;C.viewport=new ce;let U=new Ie;U.viewport=new ce;let L=[C,U],N=new $a,F=null,z=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function($){let it=T[$];return it===void 0&&(it=new Ur,T[$]=it),it.getTargetRaySpace()},this.getControllerGrip=function($){let it=T[$];return it===void 0&&(it=new Ur,T[$]=it),it.getGripSpace()},this.getHand=function($){let it=T[$];return it===void 0&&(it=new Ur,T[$]=it),it.getHandSpace()};function G($){let it=_.indexOf($.inputSource);if(it===-1)return;let vt=T[it];vt!==void 0&&(vt.update($.inputSource,$.frame,c||o),vt.dispatchEvent({type:$.type,data:$.inputSource}))}function k(){r.removeEventListener("select",G),r.removeEventListener("selectstart",G),r.removeEventListener("selectend",G),r.removeEventListener("squeeze",G),r.removeEventListener("squeezestart",G),r.removeEventListener("squeezeend",G),r.removeEventListener("end",k),r.removeEventListener("inputsourceschange",Y);for(let $=0;$<T.length;$++){let it=_[$];it!==null&&(_[$]=null,T[$].disconnect(it))}F=null,z=null,m.reset();for(let $ in p)delete p[$];if(t.setRenderTarget(E),f=null,d=null,u=null,r=null,w=null,It.stop(),n.isPresenting=!1,t.setPixelRatio(M),t.setSize(x.width,x.height,!1),P!==null){let $=P.camera;$.fov=P.fov,$.zoom=P.zoom,$.updateProjectionMatrix(),P=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function($){s=$,n.isPresenting===!0&&Lt("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function($){a=$,n.isPresenting===!0&&Lt("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function($){c=$},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(r,e)),u},this.getFrame=function(){return g},this.getSession=function(){return r},this.setSession=async function($){if(r=$,r!==null){if(E=t.getRenderTarget(),r.addEventListener("select",G),r.addEventListener("selectstart",G),r.addEventListener("selectend",G),r.addEventListener("squeeze",G),r.addEventListener("squeezestart",G),r.addEventListener("squeezeend",G),r.addEventListener("end",k),r.addEventListener("inputsourceschange",Y),y.xrCompatible!==!0&&await e.makeXRCompatible(),M=t.getPixelRatio(),t.getSize(x),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let vt=null,Ct=null,lt=null;y.depth&&(lt=y.stencil?e.DEPTH24_STENCIL8:e.DEPTH_COMPONENT24,vt=y.stencil?Zn:Xn,Ct=y.stencil?ir:Nn);let Ot={colorFormat:e.RGBA8,depthFormat:lt,scaleFactor:s};u=this.getBinding(),d=u.createProjectionLayer(Ot),r.updateRenderState({layers:[d]}),t.setPixelRatio(1),t.setSize(d.textureWidth,d.textureHeight,!1),w=new cn(d.textureWidth,d.textureHeight,{format:Un,type:fn,depthTexture:new di(d.textureWidth,d.textureHeight,Ct,void 0,void 0,void 0,void 0,void 0,void 0,vt),stencilBuffer:y.stencil,colorSpace:t.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let vt={antialias:y.antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:s};f=new XRWebGLLayer(r,e,vt),r.updateRenderState({baseLayer:f}),t.setPixelRatio(1),t.setSize(f.framebufferWidth,f.framebufferHeight,!1),w=new cn(f.framebufferWidth,f.framebufferHeight,{format:Un,type:fn,colorSpace:t.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}w.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),It.setContext(r),It.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function Y($){for(let it=0;it<$.removed.length;it++){let vt=$.removed[it],Ct=_.indexOf(vt);Ct>=0&&(_[Ct]=null,T[Ct].disconnect(vt))}for(let it=0;it<$.added.length;it++){let vt=$.added[it],Ct=_.indexOf(vt);if(Ct===-1){for(let Ot=0;Ot<T.length;Ot++)if(Ot>=_.length){_.push(vt),Ct=Ot;break}else if(_[Ot]===null){_[Ot]=vt,Ct=Ot;break}if(Ct===-1)break}let lt=T[Ct];lt&&lt.connect(vt)}}function W($,it){it===null?$.matrixWorld.copy($.matrix):$.matrixWorld.multiplyMatrices(it.matrixWorld,$.matrix),$.matrixWorldInverse.copy($.matrixWorld).invert()}this.updateCamera=function($){if(r===null)return;let it=$.near,vt=$.far;m.texture!==null&&(m.depthNear>0&&(it=m.depthNear),m.depthFar>0&&(vt=m.depthFar)),N.near=U.near=C.near=it,N.far=U.far=C.far=vt,(F!==N.near||z!==N.far)&&(r.updateRenderState({depthNear:N.near,depthFar:N.far}),F=N.near,z=N.far),N.layers.mask=$.layers.mask|6,C.layers.mask=N.layers.mask&-5,U.layers.mask=N.layers.mask&-3;let Ct=$.parent,lt=N.cameras;W(N,Ct);for(let Ot=0;Ot<lt.length;Ot++)W(lt[Ot],Ct);N.projectionMatrix.copy(C.projectionMatrix),N.projectionMatrixInverse.copy(C.projectionMatrixInverse),P===null&&$.isPerspectiveCamera&&(P={camera:$,fov:$.fov,zoom:$.zoom}),K($,N,Ct)};function K($,it,vt){vt===null?$.matrix.copy(it.matrixWorld):($.matrix.copy(vt.matrixWorld),$.matrix.invert(),$.matrix.multiply(it.matrixWorld)),$.matrix.decompose($.position,$.quaternion,$.scale),$.updateMatrixWorld(!0),$.projectionMatrix.copy(it.projectionMatrix),$.projectionMatrixInverse.copy(it.projectionMatrixInverse),$.isPerspectiveCamera&&($.fov=Nr*2*Math.atan(1/$.projectionMatrix.elements[5]),$.zoom=1)}this.getCamera=function(){return N},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function($){l=$,d!==null&&(d.fixedFoveation=$),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=$)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(N)},this.getCameraTexture=function($){return p[$]};let st=null;function pt($,it){if(h=it.getViewerPose(c||o),g=it,h!==null){let vt=h.views;f!==null&&(t.setRenderTargetFramebuffer(w,f.framebuffer),t.setRenderTarget(w));let Ct=!1;vt.length!==N.cameras.length&&(N.cameras.length=0,Ct=!0);for(let Rt=0;Rt<vt.length;Rt++){let Kt=vt[Rt],ie=null;if(f!==null)ie=f.getViewport(Kt);else{let Se=u.getViewSubImage(d,Kt);ie=Se.viewport,Rt===0&&(t.setRenderTargetTextures(w,Se.colorTexture,Se.depthStencilTexture),t.setRenderTarget(w))}let Ht=L[Rt];Ht===void 0&&(Ht=new Ie,Ht.layers.enable(Rt),Ht.viewport=new ce,L[Rt]=Ht),Ht.matrix.fromArray(Kt.transform.matrix),Ht.matrix.decompose(Ht.position,Ht.quaternion,Ht.scale),Ht.projectionMatrix.fromArray(Kt.projectionMatrix),Ht.projectionMatrixInverse.copy(Ht.projectionMatrix).invert(),Ht.viewport.set(ie.x,ie.y,ie.width,ie.height),Rt===0&&(N.matrix.copy(Ht.matrix),N.matrix.decompose(N.position,N.quaternion,N.scale)),Ct===!0&&N.cameras.push(Ht)}let lt=r.enabledFeatures;if(lt&&lt.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&v){u=n.getBinding();let Rt=u.getDepthInformation(vt[0]);Rt&&Rt.isValid&&Rt.texture&&m.init(Rt,r.renderState)}if(lt&&lt.includes("camera-access")&&v){t.state.unbindTexture(),u=n.getBinding();for(let Rt=0;Rt<vt.length;Rt++){let Kt=vt[Rt].camera;if(Kt){let ie=p[Kt];ie||(ie=new $s,p[Kt]=ie);let Ht=u.getCameraImage(Kt);ie.sourceTexture=Ht}}}}for(let vt=0;vt<T.length;vt++){let Ct=_[vt],lt=T[vt];Ct!==null&&lt!==void 0&&lt.update(Ct,it,c||o)}st&&st($,it),it.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:it}),g=null}let It=new Dp;It.setAnimationLoop(pt),this.setAnimationLoop=function($){st=$},this.dispose=function(){}}},cM=new jt,Wp=new kt;Wp.set(-1,0,0,0,1,0,0,0,1);function hM(i,t){function e(m,p){m.matrixAutoUpdate===!0&&m.updateMatrix(),p.value.copy(m.matrix)}function n(m,p){p.color.getRGB(m.fogColor.value,ru(i)),p.isFog?(m.fogNear.value=p.near,m.fogFar.value=p.far):p.isFogExp2&&(m.fogDensity.value=p.density)}function r(m,p,y,E,w){p.isNodeMaterial?p.uniformsNeedUpdate=!1:p.isMeshBasicMaterial?s(m,p):p.isMeshLambertMaterial?(s(m,p),p.envMap&&(m.envMapIntensity.value=p.envMapIntensity)):p.isMeshToonMaterial?(s(m,p),u(m,p)):p.isMeshPhongMaterial?(s(m,p),h(m,p),p.envMap&&(m.envMapIntensity.value=p.envMapIntensity)):p.isMeshStandardMaterial?(s(m,p),d(m,p),p.isMeshPhysicalMaterial&&f(m,p,w)):p.isMeshMatcapMaterial?(s(m,p),g(m,p)):p.isMeshDepthMaterial?s(m,p):p.isMeshDistanceMaterial?(s(m,p),v(m,p)):p.isMeshNormalMaterial?s(m,p):p.isLineBasicMaterial?(o(m,p),p.isLineDashedMaterial&&a(m,p)):p.isPointsMaterial?l(m,p,y,E):p.isSpriteMaterial?c(m,p):p.isShadowMaterial?(m.color.value.copy(p.color),m.opacity.value=p.opacity):p.isShaderMaterial&&(p.uniformsNeedUpdate=!1)}function s(m,p){m.opacity.value=p.opacity,p.color&&m.diffuse.value.copy(p.color),p.emissive&&m.emissive.value.copy(p.emissive).multiplyScalar(p.emissiveIntensity),p.map&&(m.map.value=p.map,e(p.map,m.mapTransform)),p.alphaMap&&(m.alphaMap.value=p.alphaMap,e(p.alphaMap,m.alphaMapTransform)),p.bumpMap&&(m.bumpMap.value=p.bumpMap,e(p.bumpMap,m.bumpMapTransform),m.bumpScale.value=p.bumpScale,p.side===Qe&&(m.bumpScale.value*=-1)),p.normalMap&&(m.normalMap.value=p.normalMap,e(p.normalMap,m.normalMapTransform),m.normalScale.value.copy(p.normalScale),p.side===Qe&&m.normalScale.value.negate()),p.displacementMap&&(m.displacementMap.value=p.displacementMap,e(p.displacementMap,m.displacementMapTransform),m.displacementScale.value=p.displacementScale,m.displacementBias.value=p.displacementBias),p.emissiveMap&&(m.emissiveMap.value=p.emissiveMap,e(p.emissiveMap,m.emissiveMapTransform)),p.specularMap&&(m.specularMap.value=p.specularMap,e(p.specularMap,m.specularMapTransform)),p.alphaTest>0&&(m.alphaTest.value=p.alphaTest);let y=t.get(p),E=y.envMap,w=y.envMapRotation;E&&(m.envMap.value=E,m.envMapRotation.value.setFromMatrix4(cM.makeRotationFromEuler(w)).transpose(),E.isCubeTexture&&E.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(Wp),m.reflectivity.value=p.reflectivity,m.ior.value=p.ior,m.refractionRatio.value=p.refractionRatio),p.lightMap&&(m.lightMap.value=p.lightMap,m.lightMapIntensity.value=p.lightMapIntensity,e(p.lightMap,m.lightMapTransform)),p.aoMap&&(m.aoMap.value=p.aoMap,m.aoMapIntensity.value=p.aoMapIntensity,e(p.aoMap,m.aoMapTransform))}function o(m,p){m.diffuse.value.copy(p.color),m.opacity.value=p.opacity,p.map&&(m.map.value=p.map,e(p.map,m.mapTransform))}function a(m,p){m.dashSize.value=p.dashSize,m.totalSize.value=p.dashSize+p.gapSize,m.scale.value=p.scale}function l(m,p,y,E){m.diffuse.value.copy(p.color),m.opacity.value=p.opacity,m.size.value=p.size*y,m.scale.value=E*.5,p.map&&(m.map.value=p.map,e(p.map,m.uvTransform)),p.alphaMap&&(m.alphaMap.value=p.alphaMap,e(p.alphaMap,m.alphaMapTransform)),p.alphaTest>0&&(m.alphaTest.value=p.alphaTest)}function c(m,p){m.diffuse.value.copy(p.color),m.opacity.value=p.opacity,m.rotation.value=p.rotation,p.map&&(m.map.value=p.map,e(p.map,m.mapTransform)),p.alphaMap&&(m.alphaMap.value=p.alphaMap,e(p.alphaMap,m.alphaMapTransform)),p.alphaTest>0&&(m.alphaTest.value=p.alphaTest)}function h(m,p){m.specular.value.copy(p.specular),m.shininess.value=Math.max(p.shininess,1e-4)}function u(m,p){p.gradientMap&&(m.gradientMap.value=p.gradientMap)}function d(m,p){m.metalness.value=p.metalness,p.metalnessMap&&(m.metalnessMap.value=p.metalnessMap,e(p.metalnessMap,m.metalnessMapTransform)),m.roughness.value=p.roughness,p.roughnessMap&&(m.roughnessMap.value=p.roughnessMap,e(p.roughnessMap,m.roughnessMapTransform)),p.envMap&&(m.envMapIntensity.value=p.envMapIntensity)}function f(m,p,y){m.ior.value=p.ior,p.diffuseRoughness>0&&(m.diffuseRoughness.value=p.diffuseRoughness,p.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=p.diffuseRoughnessMap,e(p.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),p.sheen>0&&(m.sheenColor.value.copy(p.sheenColor).multiplyScalar(p.sheen),m.sheenRoughness.value=p.sheenRoughness,p.sheenColorMap&&(m.sheenColorMap.value=p.sheenColorMap,e(p.sheenColorMap,m.sheenColorMapTransform)),p.sheenRoughnessMap&&(m.sheenRoughnessMap.value=p.sheenRoughnessMap,e(p.sheenRoughnessMap,m.sheenRoughnessMapTransform))),p.clearcoat>0&&(m.clearcoat.value=p.clearcoat,m.clearcoatRoughness.value=p.clearcoatRoughness,p.clearcoatMap&&(m.clearcoatMap.value=p.clearcoatMap,e(p.clearcoatMap,m.clearcoatMapTransform)),p.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=p.clearcoatRoughnessMap,e(p.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),p.clearcoatNormalMap&&(m.clearcoatNormalMap.value=p.clearcoatNormalMap,e(p.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(p.clearcoatNormalScale),p.side===Qe&&m.clearcoatNormalScale.value.negate())),p.dispersion>0&&(m.dispersion.value=p.dispersion),p.retroreflectivity>0&&(m.retroreflectivity.value=p.retroreflectivity),p.iridescence>0&&(m.iridescence.value=p.iridescence,m.iridescenceIOR.value=p.iridescenceIOR,m.iridescenceThicknessMinimum.value=p.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=p.iridescenceThicknessMaximum,p.iridescenceMap&&(m.iridescenceMap.value=p.iridescenceMap,e(p.iridescenceMap,m.iridescenceMapTransform)),p.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=p.iridescenceThicknessMap,e(p.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),p.transmission>0&&(m.transmission.value=p.transmission,m.transmissionSamplerMap.value=y.texture,m.transmissionSamplerSize.value.set(y.width,y.height),p.transmissionMap&&(m.transmissionMap.value=p.transmissionMap,e(p.transmissionMap,m.transmissionMapTransform)),m.thickness.value=p.thickness,p.thicknessMap&&(m.thicknessMap.value=p.thicknessMap,e(p.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=p.attenuationDistance,m.attenuationColor.value.copy(p.attenuationColor)),p.anisotropy>0&&(m.anisotropyVector.value.set(p.anisotropy*Math.cos(p.anisotropyRotation),p.anisotropy*Math.sin(p.anisotropyRotation)),p.anisotropyMap&&(m.anisotropyMap.value=p.anisotropyMap,e(p.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=p.specularIntensity,m.specularColor.value.copy(p.specularColor),p.specularColorMap&&(m.specularColorMap.value=p.specularColorMap,e(p.specularColorMap,m.specularColorMapTransform)),p.specularIntensityMap&&(m.specularIntensityMap.value=p.specularIntensityMap,e(p.specularIntensityMap,m.specularIntensityMapTransform))}function g(m,p){p.matcap&&(m.matcap.value=p.matcap)}function v(m,p){let y=t.get(p).light;m.referencePosition.value.setFromMatrixPosition(y.matrixWorld),m.nearDistance.value=y.shadow.camera.near,m.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:r}}function uM(i,t,e,n){let r={},s={};function o(y,E){let w=E.program;n.uniformBlockBinding(y,w,r[y.id])}function a(y,E){let w=r[y.id];w===void 0&&(g(y),w=l(y),r[y.id]=w,y.addEventListener("dispose",m));let T=E.program;n.updateUBOMapping(y,T);let _=t.render.frame;s[y.id]!==_&&(c(y),s[y.id]=_)}function l(y){let E=i.createBuffer(),w=y.__size,T=y.usage;return i.bindBuffer(i.UNIFORM_BUFFER,E),i.bufferData(i.UNIFORM_BUFFER,w,T),i.bindBuffer(i.UNIFORM_BUFFER,null),E}function c(y){let E=r[y.id],w=y.uniforms,T=y.__cache;i.bindBuffer(i.UNIFORM_BUFFER,E);for(let _=0,x=w.length;_<x;_++){let M=w[_];if(Array.isArray(M))for(let P=0,C=M.length;P<C;P++)h(M[P],_,P,T);else h(M,_,0,T)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(y,E,w,T){if(d(y,E,w,T)===!0){let _=y.__offset,x=y.value;if(Array.isArray(x)){let M=0;for(let P=0;P<x.length;P++){let C=x[P],U=v(C,!0);u(C,y.__data,M),M+=U.storage/Float32Array.BYTES_PER_ELEMENT}}else u(x,y.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,_,y.__data)}}function u(y,E,w){typeof y=="number"||typeof y=="boolean"?E[w]=y:y.isMatrix3?(E[w]=y.elements[0],E[w+1]=y.elements[1],E[w+2]=y.elements[2],E[w+3]=0,E[w+4]=y.elements[3],E[w+5]=y.elements[4],E[w+6]=y.elements[5],E[w+7]=0,E[w+8]=y.elements[6],E[w+9]=y.elements[7],E[w+10]=y.elements[8],E[w+11]=0):ArrayBuffer.isView(y)?E.set(y.subarray(0,E.length-w),w):y.toArray(E,w)}function d(y,E,w,T){let _=y.value,x=E+"_"+w;if(Array.isArray(_)){T[x]===void 0&&(T[x]=[]);let M=T[x],P=!1;for(let C=0;C<_.length;C++)f(_[C],M,C)===!0&&(P=!0);return P}return f(_,T,x)}function f(y,E,w){if(E[w]===void 0)return typeof y=="number"||typeof y=="boolean"?E[w]=y:ArrayBuffer.isView(y)?E[w]=y.slice():E[w]=y.clone(),!0;{let T=E[w];if(typeof y=="number"||typeof y=="boolean"){if(T!==y)return E[w]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(T.equals(y)===!1)return T.copy(y),!0}}return!1}function g(y){let E=y.uniforms,w=0,T=16;for(let x=0,M=E.length;x<M;x++){let P=Array.isArray(E[x])?E[x]:[E[x]];for(let C=0,U=P.length;C<U;C++){let L=P[C],N=Array.isArray(L.value)?L.value:[L.value],F=Array.isArray(E[x])||Array.isArray(L.value),z=w;for(let k=0,Y=N.length;k<Y;k++){let W=N[k],K=v(W,F),st=w%T,pt=st%K.boundary,It=st+pt;w+=pt,It!==0&&T-It<K.storage&&(w+=T-It),k===0&&(z=w),w+=K.storage}let G=L.type==="int"?Int32Array:L.type==="uint"?Uint32Array:Float32Array;L.__data=new G((w-z)/Float32Array.BYTES_PER_ELEMENT),L.__offset=z}}let _=w%T;return _>0&&(w+=T-_),y.__size=w,y.__cache={},this}function v(y,E){let w={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(w.boundary=4,w.storage=4):y.isVector2?(w.boundary=8,w.storage=8):y.isVector3||y.isColor?(w.boundary=16,w.storage=12):y.isVector4?(w.boundary=16,w.storage=16):y.isMatrix3?(w.boundary=16,w.storage=48):y.isMatrix4?(w.boundary=16,w.storage=64):y.isTexture?Lt("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(w.boundary=16,w.storage=y.byteLength):Lt("WebGLRenderer: Unsupported uniform value type.",y),E===!0&&(w.boundary=16,w.storage=Math.ceil(w.storage/16)*16),w}function m(y){let E=y.target;E.removeEventListener("dispose",m),i.deleteBuffer(r[E.id]),delete r[E.id],delete s[E.id]}function p(){for(let y in r)i.deleteBuffer(r[y]);r={},s={}}return{bind:o,update:a,dispose:p}}var dM=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Kn=null;function fM(){return Kn===null&&(Kn=new Ca(dM,16,16,Di,Dn),Kn.name="DFG_LUT",Kn.minFilter=Je,Kn.magFilter=Je,Kn.wrapS=Gn,Kn.wrapT=Gn,Kn.generateMipmaps=!1,Kn.needsUpdate=!0),Kn}var Fl=class{constructor(t={}){let{canvas:e=ip(),context:n=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:f=fn}=t;this.isWebGLRenderer=!0;let g;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");g=n.getContextAttributes().alpha}else g=o;let v=f,m=new Set([el,tl,Qa]),p=new Set([fn,Nn,Wr,ir,ja,Ja]),y=new Uint32Array(4),E=new Int32Array(4),w={textures:[],min:[],max:[],resolution:[],intensity:[]},T=null,_=null,x=[],M=[],P=null;this.domElement=e,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Yn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,U=!1,L=null,N=null,F=null,z=null;this._outputColorSpace=Ke;let G=0,k=0,Y=null,W=-1,K=null,st=new ce,pt=new ce,It=null,$=new $t(0),it=0,vt=e.width,Ct=e.height,lt=1,Ot=null,de=null,Rt=new ce(0,0,vt,Ct),Kt=new ce(0,0,vt,Ct),ie=!1,Ht=new ji,Se=new Ra,ye=!1,pn=!1,ge=new jt,Sn=new D,ke=new ce,rn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},mn=!1;function gn(){return Y===null?lt:1}let B=n;function xn(S,O){return e.getContext(S,O)}let xe,ve,ct,Re,Dt,zt,R,b,V,tt,Q,ot,ht,j,J,at,bt,I,Z,et,rt,ft,mt;try{let S={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in e&&e.setAttribute("data-engine",`three.js r${"188"}`),e.addEventListener("webglcontextlost",Vt,!1),e.addEventListener("webglcontextrestored",Tt,!1),e.addEventListener("webglcontextcreationerror",gt,!1),B===null){let O="webgl2";if(B=xn(O,S),B===null)throw xn(O)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Ut()}catch(S){throw e.removeEventListener("webglcontextlost",Vt,!1),e.removeEventListener("webglcontextrestored",Tt,!1),e.removeEventListener("webglcontextcreationerror",gt,!1),Nt("WebGLRenderer: "+S.message),S}function Ut(){xe=new w_(B),xe.init(),rt=new oM(B,xe),ve=new f_(B,xe,t,rt),ct=new rM(B,xe),ve.reversedDepthBuffer&&d&&ct.buffers.depth.setReversed(!0),N=B.createFramebuffer(),F=B.createFramebuffer(),z=B.createFramebuffer(),Re=new A_(B),Dt=new Wb,zt=new sM(B,xe,ct,Dt,ve,rt,Re),R=new S_(C),b=new Tx(B),ft=new u_(B,b),V=new E_(B,b,Re,ft),tt=new R_(B,V,b,ft,Re),I=new C_(B,ve,zt),J=new p_(Dt),Q=new Gb(C,R,xe,ve,ft,J),ot=new hM(C,Dt),ht=new qb,j=new Jb(xe),bt=new h_(C,R,ct,tt,g,l),at=new iM(C,tt,ve),mt=new uM(B,Re,ve,ct),Z=new d_(B,xe,Re),et=new T_(B,xe,Re),Re.programs=Q.programs,C.capabilities=ve,C.extensions=xe,C.properties=Dt,C.renderLists=ht,C.shadowMap=at,C.state=ct,C.info=Re}v!==fn&&(P=new I_(v,e.width,e.height,a,r,s));let nt=new vu(C,B);this.xr=nt,this.getContext=function(){return B},this.getContextAttributes=function(){return B.getContextAttributes()},this.forceContextLoss=function(){let S=xe.get("WEBGL_lose_context");S&&S.loseContext()},this.forceContextRestore=function(){let S=xe.get("WEBGL_lose_context");S&&S.restoreContext()},this.getPixelRatio=function(){return lt},this.setPixelRatio=function(S){S===void 0||S===lt||(lt=S,this.setSize(vt,Ct,!1))},this.getSize=function(S){return S.set(vt,Ct)},this.setSize=function(S,O,q=!0){if(nt.isPresenting){Lt("WebGLRenderer: Can't change size while VR device is presenting.");return}vt=S,Ct=O,e.width=Math.floor(S*lt),e.height=Math.floor(O*lt),q===!0&&(e.style.width=S+"px",e.style.height=O+"px"),P!==null&&P.setSize(e.width,e.height),this.setViewport(0,0,S,O)},this.getDrawingBufferSize=function(S){return S.set(vt*lt,Ct*lt).floor()},this.setDrawingBufferSize=function(S,O,q){vt=S,Ct=O,lt=q,e.width=Math.floor(S*q),e.height=Math.floor(O*q),P!==null&&P.setSize(e.width,e.height),this.setViewport(0,0,S,O)},this.setEffects=function(S){if(v===fn){Nt("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(S){for(let O=0;O<S.length;O++)if(S[O].isOutputPass===!0){Lt("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}P.setEffects(S||[])},this.getCurrentViewport=function(S){return S.copy(st)},this.getViewport=function(S){return S.copy(Rt)},this.setViewport=function(S,O,q,H){S.isVector4?Rt.set(S.x,S.y,S.z,S.w):Rt.set(S,O,q,H),ct.viewport(st.copy(Rt).multiplyScalar(gn()).round())},this.getScissor=function(S){return S.copy(Kt)},this.setScissor=function(S,O,q,H){S.isVector4?Kt.set(S.x,S.y,S.z,S.w):Kt.set(S,O,q,H),ct.scissor(pt.copy(Kt).multiplyScalar(gn()).round())},this.getScissorTest=function(){return ie},this.setScissorTest=function(S){ct.setScissorTest(ie=S)},this.setOpaqueSort=function(S){Ot=S},this.setTransparentSort=function(S){de=S},this.getClearColor=function(S){return S.copy(bt.getClearColor())},this.setClearColor=function(){bt.setClearColor(...arguments)},this.getClearAlpha=function(){return bt.getClearAlpha()},this.setClearAlpha=function(){bt.setClearAlpha(...arguments)},this.clear=function(S=!0,O=!0,q=!0){let H=0;if(S){let X=!1;if(Y!==null){let ut=Y.texture.format;X=m.has(ut)}if(X){let ut=Y.texture.type,St=p.has(ut),dt=bt.getClearColor(),yt=bt.getClearAlpha(),Pt=dt.r,Ft=dt.g,Yt=dt.b;St?(y[0]=Pt,y[1]=Ft,y[2]=Yt,y[3]=yt,B.clearBufferuiv(B.COLOR,0,y)):(E[0]=Pt,E[1]=Ft,E[2]=Yt,E[3]=yt,B.clearBufferiv(B.COLOR,0,E))}else H|=B.COLOR_BUFFER_BIT}O&&(H|=B.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),q&&(H|=B.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),H!==0&&B.clear(H)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(S){S.setRenderer(this),L=S},this.dispose=function(){e.removeEventListener("webglcontextlost",Vt,!1),e.removeEventListener("webglcontextrestored",Tt,!1),e.removeEventListener("webglcontextcreationerror",gt,!1),P!==null&&P.dispose(),bt.dispose(),ht.dispose(),j.dispose(),zt.dispose(),Dt.dispose(),R.dispose(),tt.dispose(),V.dispose(),ft.dispose(),mt.dispose(),Q.dispose(),nt.dispose(),nt.removeEventListener("sessionstart",cd),nt.removeEventListener("sessionend",hd),zi.stop()};function Vt(S){S.preventDefault(),eu("WebGLRenderer: Context Lost."),U=!0}function Tt(){eu("WebGLRenderer: Context Restored."),U=!1;let S=Re.autoReset,O=at.enabled,q=at.autoUpdate,H=at.needsUpdate,X=at.type;Ut(),Re.autoReset=S,at.enabled=O,at.autoUpdate=q,at.needsUpdate=H,at.type=X}function gt(S){Nt("WebGLRenderer: A WebGL context could not be created. Reason: ",S.statusMessage)}function Gt(S){let O=S.target;O.removeEventListener("dispose",Gt),Te(O)}function Te(S){wn(S),Dt.remove(S)}function wn(S){let O=Dt.get(S).programs;O!==void 0&&(O.forEach(function(q){Q.releaseProgram(q)}),(S.isShaderMaterial||S.isNodeMaterial)&&Q.releaseShaderCache(S))}this.renderBufferDirect=function(S,O,q,H,X,ut){O===null&&(O=rn);let St=X.isMesh&&X.matrixWorld.determinantAffine()<0,dt=Vg(S,O,q,H,X);ct.setMaterial(H,St);let yt=q.index,Pt=1;if(H.wireframe===!0){if(yt=V.getWireframeAttribute(q),yt===void 0)return;Pt=2}let Ft=q.drawRange,Yt=q.attributes.position,Et=Ft.start*Pt,qt=(Ft.start+Ft.count)*Pt;ut!==null&&(Et=Math.max(Et,ut.start*Pt),qt=Math.min(qt,(ut.start+ut.count)*Pt)),yt!==null?(Et=Math.max(Et,0),qt=Math.min(qt,yt.count)):Yt!=null&&(Et=Math.max(Et,0),qt=Math.min(qt,Yt.count));let _e=qt-Et;if(_e<0||_e===1/0)return;ft.setup(X,H,dt,q,yt);let he,le=Z;if(yt!==null&&(he=b.get(yt),le=et,le.setIndex(he)),X.isMesh)H.wireframe===!0?(ct.setLineWidth(H.wireframeLinewidth*gn()),le.setMode(B.LINES)):le.setMode(B.TRIANGLES);else if(X.isLine){let ze=H.linewidth;ze===void 0&&(ze=1),ct.setLineWidth(ze*gn()),X.isLineSegments?le.setMode(B.LINES):X.isLineLoop?le.setMode(B.LINE_LOOP):le.setMode(B.LINE_STRIP)}else X.isPoints?le.setMode(B.POINTS):X.isSprite&&le.setMode(B.TRIANGLES);if(X.isBatchedMesh)if(xe.get("WEBGL_multi_draw"))le.renderMultiDraw(X._multiDrawStarts,X._multiDrawCounts,X._multiDrawCount);else{let ze=X._multiDrawStarts,wt=X._multiDrawCounts,Ze=X._multiDrawCount,Qt=yt?b.get(yt).bytesPerElement:1,Vi=Dt.get(H).currentProgram.getUniforms();for(let Ve=0;Ve<Ze;Ve++)Vi.setValue(B,"_gl_DrawID",Ve),le.render(ze[Ve]/Qt,wt[Ve])}else if(X.isInstancedMesh)le.renderInstances(Et,_e,X.count);else if(q.isInstancedBufferGeometry){let ze=q._maxInstanceCount!==void 0?q._maxInstanceCount:1/0,wt=Math.min(q.instanceCount,ze);le.renderInstances(Et,_e,wt)}else le.render(Et,_e)};function ld(S,O,q,H){L!==null&&S.isNodeMaterial&&L.setObject(H,S),ye===!0&&J.setState(S,q,!1),S.transparent===!0&&S.side===$n&&S.forceSinglePass===!1?(S.side=Qe,S.needsUpdate=!0,_s(S,O,H),S.side=Li,S.needsUpdate=!0,_s(S,O,H),S.side=$n):_s(S,O,H)}this.compile=function(S,O,q=null){q===null&&(q=S),L!==null&&L.renderStart(S,O,q),_=j.get(q),_.init(O),M.push(_),q.traverseVisible(function(X){X.isLight&&X.layers.test(O.layers)&&(_.pushLight(X),X.castShadow&&_.pushShadow(X))}),S!==q&&S.traverseVisible(function(X){X.isLight&&X.layers.test(O.layers)&&(_.pushLight(X),X.castShadow&&_.pushShadow(X))}),_.setupLights(),L!==null&&L.updateLights(_.state.lightsArray),pn=this.localClippingEnabled,ye=J.init(this.clippingPlanes,pn),ye===!0&&J.setGlobalState(this.clippingPlanes,O),L!==null&&at.render(_.state.shadowsArray,q,O);let H=new Set;return S.traverse(function(X){if(!(X.isMesh||X.isPoints||X.isLine||X.isSprite))return;let ut=X.material;if(ut)if(Array.isArray(ut))for(let St=0;St<ut.length;St++){let dt=ut[St];ld(dt,q,O,X),H.add(dt)}else ld(ut,q,O,X),H.add(ut)}),_=M.pop(),L!==null&&L.renderEnd(),H},this.compileAsync=function(S,O,q=null){let H=this.compile(S,O,q);return new Promise(X=>{function ut(){if(H.forEach(function(St){let yt=Dt.get(St).currentProgram;(yt===void 0||yt.isReady())&&H.delete(St)}),H.size===0){X(S);return}setTimeout(ut,10)}xe.get("KHR_parallel_shader_compile")!==null?ut():setTimeout(ut,10)})};let Uc=null;function kg(S){Uc&&Uc(S)}function cd(){zi.stop()}function hd(){zi.start()}let zi=new Dp;zi.setAnimationLoop(kg),typeof self<"u"&&zi.setContext(self),this.setAnimationLoop=function(S){Uc=S,nt.setAnimationLoop(S),S===null?zi.stop():zi.start()},nt.addEventListener("sessionstart",cd),nt.addEventListener("sessionend",hd),this.render=function(S,O){if(O!==void 0&&O.isCamera!==!0){Nt("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(U===!0)return;L!==null&&L.renderStart(S,O);let q=nt.enabled===!0&&nt.isPresenting===!0,H=P!==null&&(Y===null||q)&&P.begin(C,Y);if(S.matrixWorldAutoUpdate===!0&&S.updateMatrixWorld(),O.parent===null&&O.matrixWorldAutoUpdate===!0&&O.updateMatrixWorld(),nt.enabled===!0&&nt.isPresenting===!0&&(P===null||P.isCompositing()===!1)&&(nt.cameraAutoUpdate===!0&&nt.updateCamera(O),O=nt.getCamera()),S.isScene===!0&&S.onBeforeRender(C,S,O,Y),_=j.get(S,M.length),_.init(O),_.state.textureUnits=zt.getTextureUnits(),M.push(_),ge.multiplyMatrices(O.projectionMatrix,O.matrixWorldInverse),O.isArrayCamera?Se.setFromArrayCamera(O):Ht.setFromProjectionMatrix(ge,_n,O.reversedDepth),pn=this.localClippingEnabled,ye=J.init(this.clippingPlanes,pn),T=ht.get(S,x.length),T.init(),x.push(T),this.info.render.frame++,nt.enabled===!0&&nt.isPresenting===!0){let St=C.xr.getDepthSensingMesh();St!==null&&Oc(St,O,-1/0,C.sortObjects)}Oc(S,O,0,C.sortObjects),T.finish(),L!==null&&L.updateLights(_.state.lightsArray),C.sortObjects===!0&&T.sort(Ot,de),mn=nt.enabled===!1||nt.isPresenting===!1||nt.hasDepthSensing()===!1,mn&&bt.addToRenderList(T,S),this.info.autoReset===!0&&this.info.reset(),ye===!0&&J.beginShadows();let X=_.state.shadowsArray;if(at.render(X,S,O),ye===!0&&J.endShadows(),(H&&P.hasRenderPass())===!1){let St=T.opaque,dt=T.transmissive;if(_.setupLights(),O.isArrayCamera){let yt=O.cameras;if(dt.length>0)for(let Pt=0,Ft=yt.length;Pt<Ft;Pt++){let Yt=yt[Pt];dd(St,dt,S,Yt)}mn&&bt.render(S);for(let Pt=0,Ft=yt.length;Pt<Ft;Pt++){let Yt=yt[Pt];ud(T,S,Yt,Yt.viewport)}}else dt.length>0&&dd(St,dt,S,O),mn&&bt.render(S),ud(T,S,O)}Y!==null&&k===0&&(zt.updateMultisampleRenderTarget(Y),zt.updateRenderTargetMipmap(Y)),H&&P.end(C),S.isScene===!0&&S.onAfterRender(C,S,O),ft.resetDefaultState(),W=-1,K=null,M.pop(),M.length>0?(_=M[M.length-1],zt.setTextureUnits(_.state.textureUnits),ye===!0&&J.setGlobalState(C.clippingPlanes,_.state.camera)):_=null,x.pop(),x.length>0?T=x[x.length-1]:T=null,L!==null&&L.renderEnd()};function Oc(S,O,q,H){if(S.visible===!1)return;if(S.layers.test(O.layers)){if(S.isGroup)q=S.renderOrder;else if(S.isLOD)S.autoUpdate===!0&&S.update(O);else if(S.isLight)_.pushLight(S),S.castShadow&&_.pushShadow(S);else if(S.isSprite){let St=O.isArrayCamera?Se:Ht;if(!S.frustumCulled||S.intersectsFrustum(St)){H&&ke.setFromMatrixPosition(S.matrixWorld).applyMatrix4(ge);let dt=tt.update(S),yt=S.material;yt.visible&&T.push(S,dt,yt,q,ke.z,null,O)}}else if(S.isMesh||S.isLine||S.isPoints){let St=O.isArrayCamera?Se:Ht;if(!S.frustumCulled||S.intersectsFrustum(St)){let dt=tt.update(S),yt=S.material;if(H&&(S.boundingSphere!==void 0?(S.boundingSphere===null&&S.computeBoundingSphere(),ke.copy(S.boundingSphere.center)):(dt.boundingSphere===null&&dt.computeBoundingSphere(),ke.copy(dt.boundingSphere.center)),ke.applyMatrix4(S.matrixWorld).applyMatrix4(ge)),Array.isArray(yt)){let Pt=dt.groups;for(let Ft=0,Yt=Pt.length;Ft<Yt;Ft++){let Et=Pt[Ft],qt=yt[Et.materialIndex];qt&&qt.visible&&T.push(S,dt,qt,q,ke.z,Et,O)}}else yt.visible&&T.push(S,dt,yt,q,ke.z,null,O)}}}let ut=S.children;for(let St=0,dt=ut.length;St<dt;St++)Oc(ut[St],O,q,H)}function ud(S,O,q,H){let{opaque:X,transmissive:ut,transparent:St}=S;_.setupLightsView(q),ye===!0&&J.setGlobalState(C.clippingPlanes,q),H&&ct.viewport(st.copy(H)),X.length>0&&wo(X,O,q),ut.length>0&&wo(ut,O,q),St.length>0&&wo(St,O,q),ct.buffers.depth.setTest(!0),ct.buffers.depth.setMask(!0),ct.buffers.color.setMask(!0),ct.setPolygonOffset(!1)}function dd(S,O,q,H){if((q.isScene===!0?q.overrideMaterial:null)!==null)return;if(_.state.transmissionRenderTarget[H.id]===void 0){let Et=xe.has("EXT_color_buffer_half_float")||xe.has("EXT_color_buffer_float");_.state.transmissionRenderTarget[H.id]=new cn(1,1,{generateMipmaps:!0,type:Et?Dn:fn,minFilter:nr,samples:Math.max(4,ve.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Zt.workingColorSpace})}let ut=_.state.transmissionRenderTarget[H.id],St=H.viewport||st;ut.setSize(St.z*C.transmissionResolutionScale,St.w*C.transmissionResolutionScale);let dt=C.getRenderTarget(),yt=C.getActiveCubeFace(),Pt=C.getActiveMipmapLevel();C.setRenderTarget(ut),C.getClearColor($),it=C.getClearAlpha(),it<1&&C.setClearColor(16777215,.5),C.clear(),mn&&bt.render(q);let Ft=C.toneMapping;C.toneMapping=Yn;let Yt=H.viewport;if(H.viewport!==void 0&&(H.viewport=void 0),_.setupLightsView(H),ye===!0&&J.setGlobalState(C.clippingPlanes,H),wo(S,q,H),zt.updateMultisampleRenderTarget(ut),zt.updateRenderTargetMipmap(ut),xe.has("WEBGL_multisampled_render_to_texture")===!1){let Et=!1;for(let qt=0,_e=O.length;qt<_e;qt++){let he=O[qt],{object:le,geometry:ze,material:wt,group:Ze}=he;if(wt.side===$n&&le.layers.test(H.layers)){let Qt=wt.side;wt.side=Qe,wt.needsUpdate=!0,fd(le,q,H,ze,wt,Ze),wt.side=Qt,wt.needsUpdate=!0,Et=!0}}Et===!0&&(zt.updateMultisampleRenderTarget(ut),zt.updateRenderTargetMipmap(ut))}C.setRenderTarget(dt,yt,Pt),C.setClearColor($,it),Yt!==void 0&&(H.viewport=Yt),C.toneMapping=Ft}function wo(S,O,q){let H=O.isScene===!0?O.overrideMaterial:null;for(let X=0,ut=S.length;X<ut;X++){let St=S[X],{object:dt,geometry:yt,group:Pt}=St,Ft=St.material;Ft.allowOverride===!0&&H!==null&&(Ft=H),dt.layers.test(q.layers)&&fd(dt,O,q,yt,Ft,Pt)}}function fd(S,O,q,H,X,ut){L!==null&&X.isNodeMaterial&&L.setObject(S,X),S.onBeforeRender(C,O,q,H,X,ut),S.modelViewMatrix.multiplyMatrices(q.matrixWorldInverse,S.matrixWorld),S.normalMatrix.getNormalMatrix(S.modelViewMatrix),X.onBeforeRender(C,O,q,H,S,ut),X.transparent===!0&&X.side===$n&&X.forceSinglePass===!1?(X.side=Qe,X.needsUpdate=!0,C.renderBufferDirect(q,O,H,X,S,ut),X.side=Li,X.needsUpdate=!0,C.renderBufferDirect(q,O,H,X,S,ut),X.side=$n):C.renderBufferDirect(q,O,H,X,S,ut),S.onAfterRender(C,O,q,H,X,ut)}function pd(S){let O=0;for(let q of S)q.texture!==null&&O++;return O}function _s(S,O,q){O.isScene!==!0&&(O=rn);let H=Dt.get(S),X=_.state.lights,ut=_.state.shadowsArray,St=X.state.version,dt=Q.getParameters(S,X.state,ut,O,q,_.state.lightProbeGridArray),yt=Q.getProgramCacheKey(dt),Pt=H.programs;H.environment=S.isMeshStandardMaterial||S.isMeshLambertMaterial||S.isMeshPhongMaterial?O.environment:null,H.fog=O.fog;let Ft=S.isMeshStandardMaterial||S.isMeshLambertMaterial&&!S.envMap||S.isMeshPhongMaterial&&!S.envMap;H.envMap=R.get(S.envMap||H.environment,Ft),H.envMapRotation=H.environment!==null&&S.envMap===null?O.environmentRotation:S.envMapRotation,Pt===void 0&&(S.addEventListener("dispose",Gt),Pt=new Map,H.programs=Pt,H.programVariants=new Map);let Yt=Pt.get(yt);if(Yt!==void 0){if(H.currentProgram===Yt&&H.lightsStateVersion===St)return gd(S,dt),Yt}else dt.uniforms=Q.getUniforms(S),L!==null&&S.isNodeMaterial&&L.build(S,q,dt),S.onBeforeCompile(dt,C),Yt=Q.acquireProgram(dt,yt),Pt.set(yt,Yt),H.uniforms=dt.uniforms;let Et=H.uniforms;return(!S.isShaderMaterial&&!S.isRawShaderMaterial||S.clipping===!0)&&(Et.clippingPlanes=J.uniform),gd(S,dt),H.needsLights=Gg(S),H.lightsStateVersion=St,H.needsLights&&(Et.ambientLightColor.value=X.state.ambient,Et.sunLights.value=X.state.sun,Et.sunLightShadows.value=X.state.sunShadow,Et.directionalLights.value=X.state.directional,Et.directionalLightShadows.value=X.state.directionalShadow,Et.spotLights.value=X.state.spot,Et.spotLightShadows.value=X.state.spotShadow,Et.rectAreaLights.value=X.state.rectArea,Et.ltc_1.value=X.state.rectAreaLTC1,Et.ltc_2.value=X.state.rectAreaLTC2,Et.pointLights.value=X.state.point,Et.pointLightShadows.value=X.state.pointShadow,Et.hemisphereLights.value=X.state.hemi,Et.sunShadowMatrix.value=X.state.sunShadowMatrix,Et.sunShadowCascade.value=X.state.sunShadowCascade,Et.directionalShadowMatrix.value=X.state.directionalShadowMatrix,Et.spotLightMatrix.value=X.state.spotLightMatrix,Et.spotLightMap.value=X.state.spotLightMap,Et.pointShadowMatrix.value=X.state.pointShadowMatrix),H.numLightProbeGrids=pd(_.state.lightProbeGridArray),H.currentProgram=Yt,H.uniformsList=null,Yt}function zg(S,O,q,H,X){let ut=Dt.get(S),St=ut.currentProgram.id+","+H+","+X,dt=ut.programVariants.get(St);return dt===void 0?(dt=_s(S,O,q),ut.programVariants.set(St,dt)):(ut.currentProgram=dt,ut.uniformsList=null,ut.outputColorSpace=H,ut.toneMapping=X),dt}function md(S){if(S.uniformsList===null){let O=S.currentProgram.getUniforms();S.uniformsList=qr.seqWithValue(O.seq,S.uniforms)}return S.uniformsList}function gd(S,O){let q=Dt.get(S);q.outputColorSpace=O.outputColorSpace,q.batching=O.batching,q.batchingColor=O.batchingColor,q.instancing=O.instancing,q.instancingColor=O.instancingColor,q.instancingMorph=O.instancingMorph,q.skinning=O.skinning,q.morphTargets=O.morphTargets,q.morphNormals=O.morphNormals,q.morphColors=O.morphColors,q.morphTargetsCount=O.morphTargetsCount,q.numClippingPlanes=O.numClippingPlanes,q.numIntersection=O.numClipIntersection,q.vertexAlphas=O.vertexAlphas,q.vertexTangents=O.vertexTangents,q.toneMapping=O.toneMapping}function Vg(S,O,q,H,X){O.isScene!==!0&&(O=rn),zt.resetTextureUnits();let ut=O.fog,St=H.isMeshStandardMaterial||H.isMeshLambertMaterial||H.isMeshPhongMaterial?O.environment:null,dt=Y===null?C.outputColorSpace:Y.isXRRenderTarget===!0?Y.texture.colorSpace:Zt.workingColorSpace,yt=H.isMeshStandardMaterial||H.isMeshLambertMaterial&&!H.envMap||H.isMeshPhongMaterial&&!H.envMap,Pt=R.get(H.envMap||St,yt),Ft=H.vertexColors===!0&&!!q.attributes.color&&q.attributes.color.itemSize===4,Yt=!!q.attributes.tangent&&(!!H.normalMap||H.anisotropy>0),Et=!!q.morphAttributes.position,qt=!!q.morphAttributes.normal,_e=!!q.morphAttributes.color,he=Yn;H.toneMapped&&(Y===null||Y.isXRRenderTarget===!0)&&(he=C.toneMapping);let le=q.morphAttributes.position||q.morphAttributes.normal||q.morphAttributes.color,ze=le!==void 0?le.length:0,wt=Dt.get(H),Ze=_.state.lights;if(ye===!0&&(pn===!0||S!==K)){let fe=S===K&&H.id===W;J.setState(H,S,fe)}let Qt=!1,Vi=!1;H.version===wt.__version?wt.needsLights&&wt.lightsStateVersion!==Ze.state.version||X.isBatchedMesh&&wt.batching===!1||!X.isBatchedMesh&&wt.batching===!0||X.isBatchedMesh&&wt.batchingColor===!0&&X._colorsTexture===null||X.isBatchedMesh&&wt.batchingColor===!1&&X._colorsTexture!==null||X.isInstancedMesh&&wt.instancing===!1||!X.isInstancedMesh&&wt.instancing===!0||X.isSkinnedMesh&&wt.skinning===!1||!X.isSkinnedMesh&&wt.skinning===!0||X.isInstancedMesh&&wt.instancingColor===!0&&X.instanceColor===null||X.isInstancedMesh&&wt.instancingColor===!1&&X.instanceColor!==null||X.isInstancedMesh&&wt.instancingMorph===!0&&X.morphTexture===null||X.isInstancedMesh&&wt.instancingMorph===!1&&X.morphTexture!==null||wt.envMap!==Pt||H.fog===!0&&wt.fog!==ut||wt.numClippingPlanes!==void 0&&(wt.numClippingPlanes!==J.numPlanes||wt.numIntersection!==J.numIntersection)||wt.vertexAlphas!==Ft||wt.vertexTangents!==Yt||wt.morphTargets!==Et||wt.morphNormals!==qt||wt.morphColors!==_e||wt.morphTargetsCount!==ze||wt.numLightProbeGrids!==pd(_.state.lightProbeGridArray)?Qt=!0:(wt.outputColorSpace!==dt||wt.toneMapping!==he)&&(Vi=!0):(Qt=!0,wt.__version=H.version);let Ve=wt.currentProgram;(Qt===!0||Vi===!0)&&(Ve=Vi===!0?zg(H,O,X,dt,he):_s(H,O,X),L&&H.isNodeMaterial&&L.onUpdateProgram(H,Ve,wt));let Eo=!1,xi=!1,Hi=!1,Jt=Ve.getUniforms(),Oe=wt.uniforms;if(ct.useProgram(Ve.program)&&(Eo=!0,xi=!0,Hi=!0),H.id!==W&&(W=H.id,xi=!0),Eo||K!==S){ct.buffers.depth.getReversed()&&S.reversedDepth!==!0&&(S._reversedDepth=!0,S.updateProjectionMatrix()),Jt.setValue(B,"projectionMatrix",S.projectionMatrix),Jt.setValue(B,"viewMatrix",S.matrixWorldInverse);let Pe=Jt.map.cameraPosition;Pe!==void 0&&Pe.setValue(B,Sn.setFromMatrixPosition(S.matrixWorld)),ve.logarithmicDepthBuffer&&Jt.setValue(B,"logDepthBufFC",2/(Math.log(S.far+1)/Math.LN2)),(H.isMeshPhongMaterial||H.isMeshToonMaterial||H.isMeshLambertMaterial||H.isMeshBasicMaterial||H.isMeshStandardMaterial||H.isShaderMaterial)&&Jt.setValue(B,"isOrthographic",S.isOrthographicCamera===!0),K!==S&&(K=S,xi=!0,Hi=!0)}if(wt.needsLights&&(Ze.state.sunShadowMap.length>0&&Jt.setValue(B,"sunShadowMap",Ze.state.sunShadowMap,zt),Ze.state.directionalShadowMap.length>0&&Jt.setValue(B,"directionalShadowMap",Ze.state.directionalShadowMap,zt),Ze.state.spotShadowMap.length>0&&Jt.setValue(B,"spotShadowMap",Ze.state.spotShadowMap,zt),Ze.state.pointShadowMap.length>0&&Jt.setValue(B,"pointShadowMap",Ze.state.pointShadowMap,zt)),X.isSkinnedMesh){Jt.setOptional(B,X,"bindMatrix"),Jt.setOptional(B,X,"bindMatrixInverse");let fe=X.skeleton;fe&&(fe.boneTexture===null&&fe.computeBoneTexture(),Jt.setValue(B,"boneTexture",fe.boneTexture,zt))}X.isBatchedMesh&&(Jt.setOptional(B,X,"batchingTexture"),Jt.setValue(B,"batchingTexture",X._matricesTexture,zt),Jt.setOptional(B,X,"batchingIdTexture"),Jt.setValue(B,"batchingIdTexture",X._indirectTexture,zt),Jt.setOptional(B,X,"batchingColorTexture"),X._colorsTexture!==null&&Jt.setValue(B,"batchingColorTexture",X._colorsTexture,zt));let En=q.morphAttributes;if((En.position!==void 0||En.normal!==void 0||En.color!==void 0)&&I.update(X,q,Ve),(xi||wt.receiveShadow!==X.receiveShadow)&&(wt.receiveShadow=X.receiveShadow,Jt.setValue(B,"receiveShadow",X.receiveShadow)),(H.isMeshStandardMaterial||H.isMeshLambertMaterial||H.isMeshPhongMaterial)&&H.envMap===null&&O.environment!==null&&(Oe.envMapIntensity.value=O.environmentIntensity),Oe.dfgLUT!==void 0&&(Oe.dfgLUT.value=fM()),xi){if(Jt.setValue(B,"toneMappingExposure",C.toneMappingExposure),wt.needsLights&&Hg(Oe,Hi),ut&&H.fog===!0&&ot.refreshFogUniforms(Oe,ut),ot.refreshMaterialUniforms(Oe,H,lt,Ct,_.state.transmissionRenderTarget[S.id]),wt.needsLights&&wt.numLightProbeGrids>0){let fe=w,Pe=0;for(let Bn of _.state.lightProbeGridArray)Bn.texture!==null&&(fe.textures[Pe]=Bn.texture,fe.min[Pe]=Bn.boundingBox.min,fe.max[Pe]=Bn.boundingBox.max,fe.resolution[Pe]=Bn.resolution,fe.intensity[Pe]=Bn.intensity,Pe++);for(let Bn in fe)fe[Bn].length=Pe;Oe.probesSH.value=fe.textures,Oe.probesMin.value=fe.min,Oe.probesMax.value=fe.max,Oe.probesResolution.value=fe.resolution,Oe.probesIntensity.value=fe.intensity}qr.upload(B,md(wt),Oe,zt)}if(H.isShaderMaterial&&H.uniformsNeedUpdate===!0&&(qr.upload(B,md(wt),Oe,zt),H.uniformsNeedUpdate=!1),H.isSpriteMaterial&&Jt.setValue(B,"center",X.center),Jt.setValue(B,"modelViewMatrix",X.modelViewMatrix),Jt.setValue(B,"normalMatrix",X.normalMatrix),Jt.setValue(B,"modelMatrix",X.matrixWorld),H.uniformsGroups!==void 0){let fe=H.uniformsGroups;for(let Pe=0,Bn=fe.length;Pe<Bn;Pe++){let vd=fe[Pe];mt.update(vd,Ve),mt.bind(vd,Ve)}}return Ve}function Hg(S,O){S.ambientLightColor.needsUpdate=O,S.sunLights.needsUpdate=O,S.sunLightShadows.needsUpdate=O,S.directionalLights.needsUpdate=O,S.directionalLightShadows.needsUpdate=O,S.pointLights.needsUpdate=O,S.pointLightShadows.needsUpdate=O,S.spotLights.needsUpdate=O,S.spotLightShadows.needsUpdate=O,S.rectAreaLights.needsUpdate=O,S.hemisphereLights.needsUpdate=O}function Gg(S){return S.isMeshLambertMaterial||S.isMeshToonMaterial||S.isMeshPhongMaterial||S.isMeshStandardMaterial||S.isShadowMaterial||S.isShaderMaterial&&S.lights===!0}this.getActiveCubeFace=function(){return G},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return Y},this.setRenderTargetTextures=function(S,O,q){let H=Dt.get(S);H.__autoAllocateDepthBuffer=S.resolveDepthBuffer===!1,H.__autoAllocateDepthBuffer===!1&&(H.__useRenderToTexture=!1),Dt.get(S.texture).__webglTexture=O,Dt.get(S.depthTexture).__webglTexture=H.__autoAllocateDepthBuffer?void 0:q,H.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(S,O){let q=Dt.get(S);q.__webglFramebuffer=O,q.__useDefaultFramebuffer=O===void 0},this.setRenderTarget=function(S,O=0,q=0){Y=S,G=O,k=q;let H=null,X=!1,ut=!1;if(S){let dt=Dt.get(S);if(dt.__useDefaultFramebuffer!==void 0){ct.bindFramebuffer(B.FRAMEBUFFER,dt.__webglFramebuffer),st.copy(S.viewport),pt.copy(S.scissor),It=S.scissorTest,ct.viewport(st),ct.scissor(pt),ct.setScissorTest(It),W=-1;return}else if(dt.__webglFramebuffer===void 0)zt.setupRenderTarget(S);else if(dt.__hasExternalTextures)zt.rebindTextures(S,Dt.get(S.texture).__webglTexture,Dt.get(S.depthTexture).__webglTexture);else if(S.depthBuffer){let Ft=S.depthTexture;if(dt.__boundDepthTexture!==Ft){if(Ft!==null&&Dt.has(Ft)&&(S.width!==Ft.image.width||S.height!==Ft.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");zt.setupDepthRenderbuffer(S)}}let yt=S.texture;(yt.isData3DTexture||yt.isDataArrayTexture||yt.isCompressedArrayTexture)&&(ut=!0);let Pt=Dt.get(S).__webglFramebuffer;S.isWebGLCubeRenderTarget?(Array.isArray(Pt[O])?H=Pt[O][q]:H=Pt[O],X=!0):S.samples>0&&zt.useMultisampledRTT(S)===!1?H=Dt.get(S).__webglMultisampledFramebuffer:Array.isArray(Pt)?H=Pt[q]:H=Pt,st.copy(S.viewport),pt.copy(S.scissor),It=S.scissorTest}else st.copy(Rt).multiplyScalar(lt).round(),pt.copy(Kt).multiplyScalar(lt).round(),It=ie;if(q!==0&&(H=N),ct.bindFramebuffer(B.FRAMEBUFFER,H)&&ct.drawBuffers(S,H),ct.viewport(st),ct.scissor(pt),ct.setScissorTest(It),X){let dt=Dt.get(S.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_CUBE_MAP_POSITIVE_X+O,dt.__webglTexture,q)}else if(ut){let dt=O;for(let yt=0;yt<S.textures.length;yt++){let Pt=Dt.get(S.textures[yt]);B.framebufferTextureLayer(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0+yt,Pt.__webglTexture,q,dt)}}else if(S!==null&&q!==0){let dt=Dt.get(S.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,dt.__webglTexture,q)}W=-1};function xd(S){let O=Dt.get(S);return(O.__readFormat!==S.format||O.__readType!==S.type)&&(O.__readFormat=S.format,O.__readType=S.type,O.__formatReadable=ve.textureFormatReadable(S.format),O.__typeReadable=ve.textureTypeReadable(S.type)),O}this.readRenderTargetPixels=function(S,O,q,H,X,ut,St,dt=0){if(!(S&&S.isWebGLRenderTarget)){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let yt=Dt.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&St!==void 0&&(yt=yt[St]),Array.isArray(yt)&&(yt=yt[0]),yt){let Pt=ct.getBoundFramebuffer(B.READ_FRAMEBUFFER);ct.bindFramebuffer(B.READ_FRAMEBUFFER,yt);try{let Ft=S.textures[dt],Yt=Ft.format,Et=Ft.type;S.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+dt);let qt=xd(Ft);if(qt.__formatReadable===!1){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(qt.__typeReadable===!1){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}O>=0&&O<=S.width-H&&q>=0&&q<=S.height-X&&B.readPixels(O,q,H,X,rt.convert(Yt),rt.convert(Et),ut)}finally{ct.bindFramebuffer(B.READ_FRAMEBUFFER,Pt)}}},this.readRenderTargetPixelsAsync=async function(S,O,q,H,X,ut,St,dt=0){if(!(S&&S.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let yt=Dt.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&St!==void 0&&(yt=yt[St]),Array.isArray(yt)&&(yt=yt[0]),yt)if(O>=0&&O<=S.width-H&&q>=0&&q<=S.height-X){let Pt=ct.getBoundFramebuffer(B.READ_FRAMEBUFFER);ct.bindFramebuffer(B.READ_FRAMEBUFFER,yt);let Ft=S.textures[dt],Yt=Ft.format,Et=Ft.type;S.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+dt);let qt=xd(Ft);if(qt.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(qt.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let _e=B.createBuffer();B.bindBuffer(B.PIXEL_PACK_BUFFER,_e),B.bufferData(B.PIXEL_PACK_BUFFER,ut.byteLength,B.STREAM_READ),B.readPixels(O,q,H,X,rt.convert(Yt),rt.convert(Et),0),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),ct.bindFramebuffer(B.READ_FRAMEBUFFER,Pt);let he=B.fenceSync(B.SYNC_GPU_COMMANDS_COMPLETE,0);return B.flush(),await sp(B,he,4),B.bindBuffer(B.PIXEL_PACK_BUFFER,_e),B.getBufferSubData(B.PIXEL_PACK_BUFFER,0,ut),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),B.deleteBuffer(_e),B.deleteSync(he),ut}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(S,O=null,q=0){let H=Math.pow(2,-q),X=Math.floor(S.image.width*H),ut=Math.floor(S.image.height*H),St=O!==null?O.x:0,dt=O!==null?O.y:0;zt.setTexture2D(S,0),ct.activeTexture(B.TEXTURE0),B.copyTexSubImage2D(B.TEXTURE_2D,q,0,0,St,dt,X,ut),ct.unbindTexture()},this.copyTextureToTexture=function(S,O,q=null,H=null,X=0,ut=0){let St,dt,yt,Pt,Ft,Yt,Et,qt,_e,he=S.isCompressedTexture?S.mipmaps[ut]:S.image;if(q!==null)St=q.max.x-q.min.x,dt=q.max.y-q.min.y,yt=q.isBox3?q.max.z-q.min.z:1,Pt=q.min.x,Ft=q.min.y,Yt=q.isBox3?q.min.z:0;else{let Jt=Math.pow(2,-X);St=Math.floor(S.width*Jt),dt=Math.floor(S.height*Jt),S.isDataArrayTexture?yt=he.depth:S.isData3DTexture?yt=Math.floor(he.depth*Jt):yt=1,Pt=0,Ft=0,Yt=0}H!==null?(Et=H.x,qt=H.y,_e=H.z):(Et=0,qt=0,_e=0);let le=rt.convert(O.format),ze=rt.convert(O.type),wt;O.isData3DTexture?(zt.setTexture3D(O,0),wt=B.TEXTURE_3D):O.isDataArrayTexture||O.isCompressedArrayTexture?(zt.setTexture2DArray(O,0),wt=B.TEXTURE_2D_ARRAY):(zt.setTexture2D(O,0),wt=B.TEXTURE_2D),ct.activeTexture(B.TEXTURE0),ct.pixelStorei(B.UNPACK_FLIP_Y_WEBGL,O.flipY),ct.pixelStorei(B.UNPACK_PREMULTIPLY_ALPHA_WEBGL,O.premultiplyAlpha),ct.pixelStorei(B.UNPACK_ALIGNMENT,O.unpackAlignment);let Ze=ct.getParameter(B.UNPACK_ROW_LENGTH),Qt=ct.getParameter(B.UNPACK_IMAGE_HEIGHT),Vi=ct.getParameter(B.UNPACK_SKIP_PIXELS),Ve=ct.getParameter(B.UNPACK_SKIP_ROWS),Eo=ct.getParameter(B.UNPACK_SKIP_IMAGES);ct.pixelStorei(B.UNPACK_ROW_LENGTH,he.width),ct.pixelStorei(B.UNPACK_IMAGE_HEIGHT,he.height),ct.pixelStorei(B.UNPACK_SKIP_PIXELS,Pt),ct.pixelStorei(B.UNPACK_SKIP_ROWS,Ft),ct.pixelStorei(B.UNPACK_SKIP_IMAGES,Yt);let xi=S.isDataArrayTexture||S.isData3DTexture,Hi=O.isDataArrayTexture||O.isData3DTexture;if(S.isDepthTexture){let Jt=Dt.get(S),Oe=Dt.get(O),En=Dt.get(Jt.__renderTarget),fe=Dt.get(Oe.__renderTarget);ct.bindFramebuffer(B.READ_FRAMEBUFFER,En.__webglFramebuffer),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,fe.__webglFramebuffer);for(let Pe=0;Pe<yt;Pe++)xi&&(B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Dt.get(S).__webglTexture,X,Yt+Pe),B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Dt.get(O).__webglTexture,ut,_e+Pe)),B.blitFramebuffer(Pt,Ft,Pt+St,Ft+dt,Et,qt,Et+St,qt+dt,B.DEPTH_BUFFER_BIT,B.NEAREST);ct.bindFramebuffer(B.READ_FRAMEBUFFER,null),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else if(X!==0||S.isRenderTargetTexture||Dt.has(S)){let Jt=Dt.get(S),Oe=Dt.get(O);ct.bindFramebuffer(B.READ_FRAMEBUFFER,F),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,z);for(let En=0;En<yt;En++)xi?B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Jt.__webglTexture,X,Yt+En):B.framebufferTexture2D(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,Jt.__webglTexture,X),Hi?B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Oe.__webglTexture,ut,_e+En):B.framebufferTexture2D(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,Oe.__webglTexture,ut),X!==0?B.blitFramebuffer(Pt,Ft,Pt+St,Ft+dt,Et,qt,Et+St,qt+dt,B.COLOR_BUFFER_BIT,B.NEAREST):Hi?B.copyTexSubImage3D(wt,ut,Et,qt,_e+En,Pt,Ft,St,dt):B.copyTexSubImage2D(wt,ut,Et,qt,Pt,Ft,St,dt);ct.bindFramebuffer(B.READ_FRAMEBUFFER,null),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else Hi?S.isDataTexture||S.isData3DTexture?B.texSubImage3D(wt,ut,Et,qt,_e,St,dt,yt,le,ze,he.data):O.isCompressedArrayTexture?B.compressedTexSubImage3D(wt,ut,Et,qt,_e,he.width,he.height,yt,le,he.data):B.texSubImage3D(wt,ut,Et,qt,_e,St,dt,yt,le,ze,he):S.isDataTexture?B.texSubImage2D(B.TEXTURE_2D,ut,Et,qt,St,dt,le,ze,he.data):S.isCompressedTexture?B.compressedTexSubImage2D(B.TEXTURE_2D,ut,Et,qt,he.width,he.height,le,he.data):B.texSubImage2D(B.TEXTURE_2D,ut,Et,qt,St,dt,le,ze,he);ct.pixelStorei(B.UNPACK_ROW_LENGTH,Ze),ct.pixelStorei(B.UNPACK_IMAGE_HEIGHT,Qt),ct.pixelStorei(B.UNPACK_SKIP_PIXELS,Vi),ct.pixelStorei(B.UNPACK_SKIP_ROWS,Ve),ct.pixelStorei(B.UNPACK_SKIP_IMAGES,Eo),ut===0&&O.generateMipmaps===!0&&O.mipmapsAutoUpdate===!0&&B.generateMipmap(wt),ct.unbindTexture()},this.initRenderTarget=function(S){Dt.get(S).__webglFramebuffer===void 0&&zt.setupRenderTarget(S)},this.initTexture=function(S){S.isCubeTexture?zt.setTextureCube(S,0):S.isData3DTexture?zt.setTexture3D(S,0):S.isDataArrayTexture||S.isCompressedArrayTexture?zt.setTexture2DArray(S,0):zt.setTexture2D(S,0),ct.unbindTexture()},this.resetState=function(){G=0,k=0,Y=null,ct.reset(),ft.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return _n}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(t){this._outputColorSpace=t;let e=this.getContext();e.drawingBufferColorSpace=Zt._getDrawingBufferColorSpace(t),e.unpackColorSpace=Zt._getUnpackColorSpace()}};var yu="#1f2430",Kr="#5b6270",pM=200,Zr=class extends Ee{constructor(e,n){let r=Object.assign(document.createElement("canvas"),{width:e,height:n}),s=Object.assign(new Xs(r),{colorSpace:Ke,anisotropy:4});super(new Ji(1,n/e).translate(.5,-n/e/2,0),new un({map:s,transparent:!0,depthTest:!1}));this.width=e;this.height=n;this.pen=r.getContext("2d"),this.renderOrder=2}width;height;pen;wipe(e){this.pen.clearRect(0,0,this.width,this.height),this.box(2,2,this.width-4,e-4,"#fff","#b9bec9"),this.material.map&&(this.material.map.needsUpdate=!0)}box(e,n,r,s,o,a=o){let l=Object.assign(this.pen,{fillStyle:o,strokeStyle:a,lineWidth:2});l.beginPath(),l.roundRect(e,n,r,s,14),l.fill(),l.stroke()}write(e,n,r,s,o={}){let{size:a=26,color:l=yu,bold:c=!1,align:h="left",keepEnd:u=!1}=o,d=`${c?600:400} ${a}px Inter, system-ui, sans-serif`,f=Object.assign(this.pen,{font:d,fillStyle:l,textAlign:h,textBaseline:"middle"}),g=Array.from(e),v=e;for(let m=Math.min(g.length,pM);f.measureText(v).width>s&&m--;){let p=u?Math.ceil(.8*m):0;v=[...g.slice(0,m-p),"\u2026",...g.slice(g.length-p)].join("")}return f.fillText(v,n,r),f.measureText(v).width}entry(e,n,r,s,o){let a=this.write(n,r+o,s,.65*o,{align:"right"});this.write(e,r,s,o-a-16,{color:Kr})}};var[zl,Vl,_u]=[24,38,256],Hl=class extends Zr{constructor(e){super(480,960);this.viewer=e;this.renderOrder=3}viewer;filled=1;written="";describe(e,n,r){let{viewer:s,width:o}=this,{selection:a,coloring:l}=s.store.state,c=a.length===1&&a[0]===e,h=[e,n,l,c,!r].join();if(h===this.written)return;this.written=h;let u=s.errors.map(y=>s.fact(y,n,e)),d=70+(r?_u+12:0),f=Math.floor((this.height-d)/Vl)-2,g=[...new Map([...s.facts(e,n),...u])].slice(0,f),v=c&&s.payload.embeddings[n].neighbors,m=o-2*zl,p=d+Vl*(g.length+(v?1:0))+18;this.filled=p/o,this.wipe(p),this.write(s.pointName(e),zl,40,m,{size:30,bold:!0,keepEnd:!0}),r?.draw(this.pen,e,(o-_u)/2,70,_u),g.forEach(([y,E],w)=>{this.entry(y,E,zl,d+Vl*(w+.5),m)}),v&&zn.forEach((y,E)=>{let[w,T]=[zl+[0,130,300][E],d+Vl*(g.length+.5)];this.box(w,T-2,28,4,bi[y]),this.write(y,w+38,T,m/3)})}hold(e,n){let r=Math.min(Math.max(.9*n.distanceTo(e),.4),1.8);this.position.subVectors(e,n).setLength(r).add(n),this.lookAt(n),this.scale.setScalar(.34*r),this.position.add(new D(.1,.16,0).multiplyScalar(r).applyQuaternion(this.quaternion))}};var bu="#f3f4f7",Mu=.45,mM=`
attribute vec4 tint;
uniform float size, radius;
uniform vec2 viewport, grid;
uniform vec3 background;
flat varying vec4 paint;
flat varying vec4 shape;
#ifdef PICTURES
flat varying vec2 cell;
#endif

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * seen;

  // By distance and not by depth, on which two walls would disagree.
  float away = length(seen.xyz);
  float near = max(length(modelViewMatrix[3].xyz) - 0.5 * radius, 0.0);
  float haze = 0.55 * clamp((away - near) / (2.0 * radius), 0.0, 1.0);
  vec3 color = mix(vec3(0.7, 0.72, 0.76), tint.rgb, 0.15 + 0.85 * tint.a);
  paint = vec4(mix(color, background, haze), mix(0.75 + 0.25 * haze, haze, tint.a));

  // Pixels need not be square: side-by-side stereo halves the width.
  vec2 focal = 0.5 * viewport * vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  float shrink = mix(${Mu}, 1.0, tint.a) * smoothstep(size, 3.0 * size, away);
  vec2 pixels = max(size * shrink * focal / gl_Position.w, 1.5);
  float side = min(max(pixels.x, pixels.y), 511.0);
  gl_PointSize = side;

  // Some drivers drop a sprite whose centre is out of view, which would tear it at a seam between walls.
  // So such a centre is moved inside, and the sprite is drawn off-centre by as much.
  vec2 centre = gl_Position.xy / gl_Position.w;
  vec2 inside = clamp(centre, -0.999, 0.999);
  vec2 shift = 0.5 * (inside - centre) * viewport;
  if (max(abs(shift.x), abs(shift.y)) < 0.5 * side) gl_Position.xy = inside * gl_Position.w;
  else gl_Position.z = 2.0 * abs(gl_Position.w);
  vec2 stretch = max(pixels.x, pixels.y) / pixels;
  shape = vec4(2.0 * stretch, stretch * (2.0 * vec2(shift.x, -shift.y) / side - 1.0));

#ifdef PICTURES
  int columns = int(grid.x);
  cell = vec2(gl_VertexID % columns, gl_VertexID / columns);
#endif
}`,gM=`
uniform vec3 background;
flat varying vec4 paint;
flat varying vec4 shape;
#ifdef PICTURES
uniform sampler2D atlas;
uniform vec2 grid;
flat varying vec2 cell;
#endif

void main() {
  vec2 at = gl_PointCoord * shape.xy + shape.zw;
#ifdef PICTURES
  float edge = max(abs(at.x), abs(at.y));
  vec3 picture = texture2D(atlas, (cell + 0.5 + 0.54 * at) / grid).rgb;
  if (edge > 1.0) discard;
  gl_FragColor = vec4(edge > 0.89 ? paint.rgb : mix(picture, background, paint.a * paint.a), 1.0);
#else
  float reach = dot(at, at);
  if (reach > 1.0) discard;
  // Lit from above and darker at the rim, so that one point stands out from those behind it.
  float light = 1.0 - (0.26 * reach + 0.12 * at.y - 0.06) * (1.0 - paint.a);
  gl_FragColor = vec4(paint.rgb * light, 1.0);
#endif
}`;function Xp(){return{size:{value:0},radius:{value:1},viewport:{value:new At},background:{value:new D(...mr(bu)).divideScalar(255)},atlas:{value:null},grid:{value:new At(1,1)}}}function Su(i,t){return new en({uniforms:i,vertexShader:mM,fragmentShader:gM,defines:t?{PICTURES:""}:{}})}var Gl=class{constructor(t){this.count=t;this.positions=new tn(new Float32Array(3*t),3),this.tints=new tn(new Uint8Array(4*t),4,!0),[this.object,this.lit]=[this.layer(),this.layer()],this.lit.geometry.setIndex(new tn(new Uint32Array(t),1)),this.object.add(this.lit),this.object.onAfterRender=e=>this.lit.visible&&e.clearDepth()}count;object;positions;tints;lit;uniforms=Xp();balls=Su(this.uniforms,!1);pictures;layer(){let t=new Ce;t.setAttribute("position",this.positions).setAttribute("tint",this.tints);let e=Object.assign(new Gs(t,this.balls),{frustumCulled:!1}),n=new ce;return e.onBeforeRender=r=>{r.getCurrentViewport(n),this.uniforms.viewport.value.set(n.width,n.height),e.material.uniformsNeedUpdate=!0},e}isFaded=t=>this.tints.array[4*t+3]===0;useAtlas(t){let e=Object.assign(new Be(t.image),{flipY:!1,needsUpdate:!0});e.minFilter=Za,this.uniforms.atlas.value=e,this.uniforms.grid.value.set(t.columns,t.rows),this.pictures=Su(this.uniforms,!0)}spriteSize(t,e){let n=Math.min(this.count**-.3333333333333333,.2);return(e?1.2:.36)*n*Math.min(t,Math.sqrt(t))}dress(t,e,n){this.object.material=this.lit.material=n&&this.pictures||this.balls,this.uniforms.size.value=t,this.uniforms.radius.value=e}move(t,e,n){let{array:r}=this.positions;if(n===1)r.set(e);else for(let s=0;s<r.length;s++)r[s]=t[s]+n*(e[s]-t[s]);this.positions.needsUpdate=!0}paint(t,e){let{array:n}=this.tints;if(n.set(t),e.length)for(let s=3;s<n.length;s+=4)n[s]=0;for(let s=0;s<e.length;s++)n[4*e[s]+3]=255;this.tints.needsUpdate=!0;let{geometry:r}=this.lit;Object.assign(r.index,{needsUpdate:!0}).array.set(e),r.setDrawRange(0,e.length),this.lit.visible=e.length>0,this.object.renderOrder=e.length?-.5:0}};var or="#0b63a5",sr=8;function qp(i){let t=new Ks(.5,.5,1,6,1,!0).rotateX(Math.PI/2).translate(0,0,.5);return new Ee(t,new un({color:i}))}function ql(){let i=qp(or);return i.scale.set(.003,.003,-3),i}function wu(i){let t=new un({color:i,depthTest:!1});return Object.assign(new Ee(new js(.9,1,40),t),{renderOrder:1})}var Wl=class extends qe{kinds=zn.map(t=>({kind:t,pattern:qp(bi[t])}));ends=[];connect(t){this.clear(),this.ends=[];for(let{kind:e,pattern:n}of this.kinds)for(let r of t?.[e]??[])this.add(n.clone()),this.ends.push(r)}stretch(t,e,n){this.children.forEach((r,s)=>{let o=e(this.ends[s]);r.position.copy(t),r.scale.set(n,n,Math.max(t.distanceTo(o),1e-6)),r.lookAt(o)})}},Xl=class extends Hs{constructor(){let t=[],e=(n,r)=>{let s=o=>new D(...n).lerp(new D(...r),o/sr);for(let o=0;o<sr;o++)t.push(s(o),s(o+1))};for(let n=0;n<=sr;n++)e([n/sr,0,0],[n/sr,0,1]),e([0,0,n/sr],[1,0,n/sr]);for(let n of[0,1]){e([n,1,0],[n,1,1]),e([0,1,n],[1,1,n]);for(let r of[0,1])e([n,0,r],[n,1,r])}super(new Ce().setFromPoints(t),new Or({color:"#d3d6de"}))}enclose(t){t.expandByScalar(.04).getSize(this.scale),this.position.copy(t.min)}};function Eu({positions:i,radius:t,edges:e,isFaded:n},r,s){let{x:o,y:a,z:l}=r.origin,{x:c,y:h,z:u}=r.direction,d=e&&xM(r,e),f=e?Math.SQRT2:1,g={point:-1,angle:s,faded:!0,along:Number.POSITIVE_INFINITY};for(let v=0;v<i.length;v+=3){let m=i[v]-o,p=i[v+1]-a,y=i[v+2]-l,E=m*c+p*h+y*u;if(E<3*t)continue;let w=Math.sqrt(Math.max(0,m*m+p*p+y*y-E*E));if(w>f*(t+g.angle*E))continue;let[T,_]=[v/3,n(v/3)],x=(d?d(m,p,y):w)-(_?Mu*t:t),M=Math.max(0,x/E);(M-g.angle||Number(_)-Number(g.faded)||E-g.along)<0&&(g={point:T,angle:M,faded:_,along:E})}return g.point<0?null:g.point}function xM({direction:i},[t,e]){let n=t.clone().cross(e),r=new D;return(s,o,a)=>(r.set(s,o,a),r.addScaledVector(i,-r.dot(n)/i.dot(n)),Math.max(Math.abs(r.dot(t)),Math.abs(r.dot(e))))}var $p=.02;function Jr({payload:i}){let t=[...i.embeddings.keys()].filter(e=>i.embeddings[e].dims>=3);return t.length?t:[...i.embeddings.keys()]}function Qr(i,t){try{let e=new Fl({antialias:i.payload.count<=2e4});return t?.addEventListener("abort",()=>{e.dispose(),e.forceContextLoss()}),e}catch{return null}}var jr=class{constructor(t,e){this.viewer=t;this.embedding=e,this.cloud=new Gl(t.payload.count),this.card=new Hl(t),this.model.matrixAutoUpdate=!1,this.model.add(this.cloud.object,this.cage),this.room.add(this.card),this.scene.background=new $t(bu),this.scene.add(this.model,this.room,this.spokes,...Object.values(this.rings)),this.show(e,e,1),this.stop=t.store.watch(["coloring","selection"],()=>{this.painted=!1}),this.ready=t.atlas().then(n=>{this.atlas=n,n&&this.cloud.useAtlas(n)})}viewer;scene=new Bs;model=new qe;room=new qe;ready;stop;embedding;grain=1;card;described=null;cloud;cage=new Xl;spokes=new Wl;rings={selected:wu(yu),hovered:wu(or)};atlas=null;shown="";painted=!1;show(t,e,n){let r=[t,e,n].join();if(r===this.shown)return;this.painted&&=e===this.embedding,[this.shown,this.embedding]=[r,e];let{viewer:s,cloud:o}=this;o.move(s.positions(t),s.positions(e),$e.smoothstep(n,0,1)),this.cage.enclose(new hn().setFromBufferAttribute(o.positions))}prepare(t){let{selection:e,hover:n,thumbnails:r}=this.viewer.store.state,s=e.length===1?e[0]:null;this.paint();let o=this.model.matrix.getMaxScaleOnAxis(),a=this.grain*this.cloud.spriteSize(o,r);this.cloud.dress(a,o,r),this.model.matrixWorldNeedsUpdate=!0;for(let[c,h]of[[this.rings.selected,s],[this.rings.hovered,n]])c.visible=h!==null,h!==null&&(c.position.copy(this.where(h)),c.scale.setScalar(Math.max(.9*a,.007*t.distanceTo(c.position))),c.lookAt(t));if(s!==null){let c=this.where(s);this.spokes.stretch(c,h=>this.where(h),.002*t.distanceTo(c))}let l=n??s;this.described=l,this.card.visible=this.room.visible&&l!==null,this.card.visible&&l!==null&&(this.card.describe(l,this.embedding,this.atlas),this.card.hold(this.where(l),t))}where(t){return new D().fromBufferAttribute(this.cloud.positions,t).applyMatrix4(this.model.matrix)}litBounds(){let t=new hn;for(let e of this.viewer.lit(this.embedding).points)t.expandByPoint(this.where(e));return t.getBoundingSphere(new qn)}pick(t,e=new we,n=$p){this.paint();let{positions:r,isFaded:s}=this.cloud,[o,a]=this.aim(t,this.model.matrix,this.viewer.store.state.thumbnails,e);return Eu({...a,positions:r.array,isFaded:s},o,n)}pickIn({model:t,embedding:e,thumbnails:n,selected:r},s,o){let a=r===null?null:this.viewer.neighbors(r,e),l=new Set([r,...zn.flatMap(d=>a?.[d]??[])]),c=d=>r!==null&&!l.has(d),[h,u]=this.aim(s,new jt().fromArray(t),n,o);return Eu({...u,positions:this.viewer.positions(e),isFaded:c},h,$p)}aim(t,e,n,r){let[s,o]=[e.getMaxScaleOnAxis(),e.clone().invert()],a=this.grain*this.cloud.spriteSize(s,n)/s/2,l=(c,h)=>new D(c,h,0).applyQuaternion(r).transformDirection(o);return[t.clone().applyMatrix4(o),{radius:a,edges:n?[l(1,0),l(0,1)]:null}]}paint(){if(this.painted)return;let{viewer:t,embedding:e}=this,{points:n,near:r}=t.lit(e);this.cloud.paint(t.colors(t.store.state.coloring,e),n),this.spokes.connect(r),this.painted=!0}};var Yl="W A S D move, Q and E sink and rise, \u2190 and \u2192 turn, + and \u2212 scale. Enter picks what is straight ahead, N shows the next embedding, C the next colouring, I the images, and R starts again.",ts={right:[["KeyD"],["KeyA"]],up:[["KeyE","PageUp"],["KeyQ","PageDown"]],back:[["KeyS","ArrowDown"],["KeyW","ArrowUp"]],turn:[["ArrowLeft"],["ArrowRight"]],grow:[["+"],["-"]]},vM={"+":"+","=":"+","-":"-"},yM={n:"embedding",c:"coloring",i:"thumbnails",r:"reset",escape:"clear",enter:"pick"},_M=["pick","clear","embedding","coloring","thumbnails","reset"],bM=50;function es(i=0){return Math.abs(i)>.15?i:0}function $l({move:i,turn:t,grow:e}){return[...i,t,e].some(Boolean)}function MM(){try{return navigator.getGamepads().find(i=>i?.mapping==="standard")}catch{return null}}function Zl(i,{steer:t,act:e},n){let r=new Map,s=!1,[o,a]=[!1,[]],l=()=>{let f=document.hasFocus()&&i.matches(":focus-within")?MM():null,[g,v,m,p]=[0,1,2,3].map(T=>es(f?.axes[T])),y=f?.buttons.map(T=>T.pressed)??[];_M.filter((T,_)=>y[_]&&!a[_]).forEach(e),a=y;let E=(T,_)=>{let[x,M]=T.map(P=>[...r.values()].some(C=>P.includes(C)));return Number(x)-Number(M)||_},w={move:[E(ts.right,g),E(ts.up,-p),E(ts.back,v)],turn:E(ts.turn,-m),grow:E(ts.grow,es(f?.buttons[7]?.value)-es(f?.buttons[6]?.value))};(o||$l(w))&&t(w),o=$l(w)},c=f=>{(f.key==="Tab"||f.key==="Escape")&&(s=f.key==="Tab");let g=f.target instanceof Element&&f.target.closest("input, select, button, a"),v=s&&g&&/^(Arrow|Page|Enter)/.test(f.key);if(f.ctrlKey||f.metaKey||f.altKey||v)return;let[m,p]=[vM[f.key]??f.code,yM[f.key.toLowerCase()]];if(Object.values(ts).flat(2).includes(m))r.set(f.code,m);else if(p)f.repeat||e(p);else return;f.preventDefault(),f.stopPropagation(),l()},h=f=>{r.delete(f.code)&&l()};i.addEventListener("keydown",c,{signal:n});let u=()=>{s=!1};i.addEventListener("pointerdown",u,{signal:n}),i.addEventListener("keyup",h,{signal:n}),i.addEventListener("focusout",()=>r.clear(),{signal:n});let d=setInterval(l,bM);n?.addEventListener("abort",()=>clearInterval(d))}var Kl=`body:focus-visible{outline:none}.notice{position:fixed;z-index:1;bottom:8px;left:8px;margin:0;padding:4px 12px;border-radius:6px;background:var(--ink);color:#fff;white-space:pre-line}.notice.lost{top:8px;bottom:auto}.wall canvas{position:fixed;inset:0;width:100%;height:100%;cursor:none}.operator{display:grid;grid-template-columns:minmax(0,1fr) 260px;gap:14px 24px;padding:14px 20px}@media(max-width:720px){.operator{grid-template-columns:minmax(0,1fr)}}.operator header{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:8px 24px;padding-bottom:12px;border-bottom:1px solid var(--line)}.operator h1,.operator h2{margin:0;font-size:17px}.operator h2{font-size:14px}.operator section p,.operator aside,.counter{color:var(--soft);font-size:13px;font-variant-numeric:tabular-nums}.operator aside h2{color:var(--ink)}.operator aside p{margin:0}.counter{margin-left:auto}.previews{display:grid;max-width:max(320px,(100vh - 150px) * var(--shape));margin:auto}.previews figure{position:relative;margin:0}.previews canvas{display:block;width:100%;outline:1px solid #b9bec9;cursor:crosshair}.previews figcaption{position:absolute;top:4px;right:8px;color:var(--soft);font-size:12px;pointer-events:none}.plan{min-width:0;margin:6px 0 14px;padding:0;border:0}.plan svg{display:block;width:100%;max-height:230px;cursor:move;touch-action:none}.plan:disabled svg{cursor:default}.plan label{display:grid;grid-template-columns:56px 1fr;align-items:center}.plan input{padding:0;accent-color:var(--accent)}.plan polygon{fill:none;stroke-linejoin:round;vector-effect:non-scaling-stroke}.plan .upright{stroke:var(--ink);stroke-width:3px}.plan .level{fill:#1f24300d}.plan .model{fill:#e69f0022;stroke:#e69f00;stroke-dasharray:4 3}.plan .head{fill:var(--accent)}.plan .head path{opacity:.18}.operator table{width:100%;border-collapse:collapse}.operator th{font-weight:inherit;text-align:left}.operator a{color:var(--accent)}.operator td{text-align:right}.operator .good{color:#00704f}.operator .late{color:#b34700}
`;var wM=500,Ui="Waiting for the master\u2026",EM=`${Ui} If it has restarted with a new certificate or port, open the address that it printed.`,TM="The master has restarted with a new token. Open the address that it printed.",ns=class{constructor(t,e,n,r){this.run=t;this.window=e;this.life=n;this.listeners=r;this.open(),n.signal.addEventListener("abort",()=>this.socket?.close()),document.body.tabIndex=-1,document.body.focus(),Zl(document.body,{steer:s=>this.send({type:"steer",...s}),act:s=>{s!=="pick"?this.send({type:"act",action:s}):this.frame&&this.point(new Le().applyMatrix4(new jt().fromArray(this.frame.head)))}},n.signal)}run;window;life;listeners;frame;socket;request=0;reason=Ui;outdated=!1;send(t){this.socket?.readyState===WebSocket.OPEN&&this.socket.send(JSON.stringify(t))}point({origin:t,direction:e}){this.send({type:"point",origin:t.toArray(),direction:e.clampScalar(-1,1).toArray()})}redraw=()=>{this.request||=requestAnimationFrame(()=>{this.request=0;let{frame:t}=this;t&&!this.life.signal.aborted&&this.send({type:"drawn",frame:t.number,...this.listeners.draw(t)})})};open(){let t=new URL(`/socket${location.search}`,location.href.replace(/^http/,"ws"));this.window!==null&&t.searchParams.set("window",this.window),this.socket=new WebSocket(t),this.socket.onopen=()=>{this.reason=Ui,this.listeners.trouble(null)},this.socket.onmessage=({data:e})=>this.receive(JSON.parse(e)),this.socket.onclose=()=>this.recover()}async recover(){if(!this.life.signal.aborted){this.listeners.trouble(this.reason),await new Promise(t=>setTimeout(t,wM));try{let t=await fetch(location.href,{method:"HEAD"}),e=t.status===404||t.ok&&this.outdated?await(await fetch(location.href)).text():"";if(t.ok&&e)return this.life.replace(e);this.reason=t.status===403?TM:t.status===404?e:Ui}catch{this.reason=EM}this.open()}}receive(t){t.type==="status"?this.listeners.status?.(t):t.run!==this.run?(this.outdated=!0,this.socket?.close()):(this.frame=t,this.redraw())}};var is=.15,jl=class{element;head=_t("g",{class:"head"},_t("path",{d:"M0 0 L-0.45 -0.7 A0.83 0.83 0 0 1 0.45 -0.7 Z"}),_t("circle",{r:.13}));outline=_t("polygon",{class:"model"});sliders;edited=Number.NEGATIVE_INFINITY;constructor(t,e,n){let r=t.flatMap(E=>[E.at(0,0),E.at(1,1)]),{min:s,max:o}=new hn().setFromPoints([...r,new D(...e).addScalar(.5)]),a=(E,w,T=.01)=>A("input",{type:"range",min:E.toFixed(2),max:w.toFixed(2),step:T});this.sliders={x:a(s.x+is,o.x-is),z:a(s.z+is,o.z-is),y:a(Math.min(s.y,0)+is,o.y-is),turn:a(-180,180,1)};let{x:l,y:c,z:h,turn:u}=this.sliders,d=()=>{this.edited=performance.now(),n([l.valueAsNumber,c.valueAsNumber,h.valueAsNumber],-$e.degToRad(u.valueAsNumber))},f=t.map(E=>{let w=[E.at(0,0),E.at(1,0),E.at(1,1),E.at(0,1)];return _t("polygon",{class:E.upright?"upright":"level",points:Yp(w)})}),g=[s.x-.6,s.z-.6,o.x-s.x+1.2,o.z-s.z+.9].join(" "),v=_t("svg",{viewBox:g,role:"img","aria-label":"The room from above"}),m=E=>{if(E.buttons!==1||this.element.disabled)return;v.setPointerCapture(E.pointerId);let w=new DOMPoint(E.x,E.y).matrixTransform(v.getScreenCTM()?.inverse());[l.valueAsNumber,h.valueAsNumber]=[w.x,w.y],d()};v.addEventListener("pointerdown",m),v.addEventListener("pointermove",m);let p=()=>{this.edited=Number.NEGATIVE_INFINITY,n(e,0)},y=(E,w)=>A("label",{},E,w);this.element=A("fieldset",{class:"plan"},Mt(v,f,this.outline,this.head),[y("Across",l),y("Back",h),y("Height",c),y("Turn",u),Bt("Reset head",p)]),this.element.addEventListener("input",d)}show({head:t,model:e}){let[n,r,s]=t.slice(12),o=$e.radToDeg(Math.atan2(t[2],t[0]));this.head.setAttribute("transform",`translate(${n} ${s}) rotate(${o})`);let a=c=>new D().fromArray(e,4*c),l=(c,h)=>a(3).addScaledVector(a(0),c).addScaledVector(a(2),h);if(this.outline.setAttribute("points",Yp([l(-1,-1),l(1,-1),l(1,1),l(-1,1)])),!(performance.now()-this.edited<1e3))for(let[c,h]of Object.entries({x:n,y:r,z:s,turn:o}))this.sliders[c].valueAsNumber=h}};function Yp(i){return i.map(({x:t,z:e})=>`${t},${e}`).join(" ")}var Jl=class{constructor(t,e,n){this.renderer=t;this.replica=e;let r=({normal:h})=>Math.atan2(-h.x,h.z),s=e.screens.filter(({upright:h})=>h).sort((h,u)=>r(h)-r(u)),o=s.map(({across:h})=>h.length()),a=new Map,l=new Set;this.views=e.screens.map(h=>{let u=A("canvas",{role:"img","aria-label":`Preview of ${h.name}`});u.style.aspectRatio=String(h.across.length()/h.up.length()),u.addEventListener("click",({offsetX:m,offsetY:p})=>{let[y,E]=[m/u.clientWidth,1-p/u.clientHeight];n().point(h.rayThrough(e.head,y,E))});let d=A("figure",{},u,A("figcaption",{},h.name)),f=s.findIndex(({across:m})=>m.angleTo(h.across)<.1),g=1+Math.max(0,h.upright?s.indexOf(h):f),v=h.upright?2:h.normal.y>0?3:1;for(;l.has(`${v}/${g}`);)v=Math.max(v+1,3);return l.add(`${v}/${g}`),a.set(v,Math.max(a.get(v)??0,h.up.length())),d.style.gridArea=`${v}/${g}`,this.element.append(d),{screen:h,canvas:u}});let c=h=>[...h].reduce((u,d)=>u+d,0);this.element.style.gridTemplateColumns=o.map(h=>`minmax(0, ${100*h}fr)`).join(" "),this.element.style.setProperty("--shape",String(c(o)/c(a.values())||1))}renderer;replica;element=A("div",{class:"previews"});views;draw(){let{renderer:t,replica:e}=this,n=t.domElement;for(let{screen:r,canvas:s}of this.views){let[o,a]=[s.clientWidth,s.clientHeight].map(l=>Math.max(1,Math.round(l*Math.min(devicePixelRatio,2))));(s.width!==o||s.height!==a)&&Object.assign(s,{width:o,height:a}),(n.width<o||n.height<a)&&t.setSize(Math.max(o,n.width),Math.max(a,n.height),!1),t.setViewport(0,n.height-a,o,a),t.render(e.world.scene,r.seenFrom(e.head)),s.getContext("2d")?.drawImage(n,0,0)}}};function ar(i,t){return i==null||t==null?NaN:i<t?-1:i>t?1:i>=t?0:NaN}function AM(i,t){return i==null||t==null?NaN:t<i?-1:t>i?1:t>=i?0:NaN}function Zp(i){let t,e,n;i.length!==2?(t=ar,e=(a,l)=>ar(i(a),l),n=(a,l)=>i(a)-l):(t=i===ar||i===AM?i:CM,e=i,n=i);function r(a,l,c=0,h=a.length){if(c<h){if(t(l,l)!==0)return h;do{let u=c+h>>>1;e(a[u],l)<0?c=u+1:h=u}while(c<h)}return c}function s(a,l,c=0,h=a.length){if(c<h){if(t(l,l)!==0)return h;do{let u=c+h>>>1;e(a[u],l)<=0?c=u+1:h=u}while(c<h)}return c}function o(a,l,c=0,h=a.length){let u=r(a,l,c,h-1);return u>c&&n(a[u-1],l)>-n(a[u],l)?u-1:u}return{left:r,center:o,right:s}}function CM(){return 0}function RM(i){return i===null?NaN:+i}var Kp=Zp(ar),hR=Kp.right,uR=Kp.left,dR=Zp(RM).center;var fR=jp(Jp),pR=jp(PM);function jp(i){return function(t,e,n=e){if(!((e=+e)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:s,height:o}=t;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((o=Math.floor(o!==void 0?o:r.length/s))>=0))throw new RangeError("invalid height");if(!s||!o||!e&&!n)return t;let a=e&&i(e),l=n&&i(n),c=r.slice();return a&&l?(rs(a,c,r,s,o),rs(a,r,c,s,o),rs(a,c,r,s,o),ss(l,r,c,s,o),ss(l,c,r,s,o),ss(l,r,c,s,o)):a?(rs(a,r,c,s,o),rs(a,c,r,s,o),rs(a,r,c,s,o)):l&&(ss(l,r,c,s,o),ss(l,c,r,s,o),ss(l,r,c,s,o)),t}}function rs(i,t,e,n,r){for(let s=0,o=n*r;s<o;)i(t,e,s,s+=n,1)}function ss(i,t,e,n,r){for(let s=0,o=n*r;s<n;++s)i(t,e,s,s+o,n)}function PM(i){let t=Jp(i);return(e,n,r,s,o)=>{r<<=2,s<<=2,o<<=2,t(e,n,r+0,s+0,o),t(e,n,r+1,s+1,o),t(e,n,r+2,s+2,o),t(e,n,r+3,s+3,o)}}function Jp(i){let t=Math.floor(i);if(t===i)return IM(i);let e=i-t,n=2*i+1;return(r,s,o,a,l)=>{if(!((a-=l)>=o))return;let c=t*s[o],h=l*t,u=h+l;for(let d=o,f=o+h;d<f;d+=l)c+=s[Math.min(a,d)];for(let d=o,f=a;d<=f;d+=l)c+=s[Math.min(a,d+h)],r[d]=(c+e*(s[Math.max(o,d-u)]+s[Math.min(a,d+u)]))/n,c-=s[Math.max(o,d-h)]}}function IM(i){let t=2*i+1;return(e,n,r,s,o)=>{if(!((s-=o)>=r))return;let a=i*n[r],l=o*i;for(let c=r,h=r+l;c<h;c+=o)a+=n[Math.min(s,c)];for(let c=r,h=s;c<=h;c+=o)a+=n[Math.min(s,c+l)],e[c]=a/t,a-=n[Math.max(r,c-l)]}}var LM=Array.prototype,mR=LM.slice;var NM=Math.sqrt(50),DM=Math.sqrt(10),UM=Math.sqrt(2);function Tu(i,t,e){let n=(t-i)/Math.max(0,e),r=Math.floor(Math.log10(n)),s=n/Math.pow(10,r),o=s>=NM?10:s>=DM?5:s>=UM?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/o,a=Math.round(i*c),l=Math.round(t*c),a/c<i&&++a,l/c>t&&--l,c=-c):(c=Math.pow(10,r)*o,a=Math.round(i/c),l=Math.round(t/c),a*c<i&&++a,l*c>t&&--l),l<a&&.5<=e&&e<2?Tu(i,t,e*2):[a,l,c]}function mo(i,t,e){if(t=+t,i=+i,e=+e,!(e>0))return[];if(i===t)return[i];let n=t<i,[r,s,o]=n?Tu(t,i,e):Tu(i,t,e);if(!(s>=r))return[];let a=s-r+1,l=new Array(a);if(n)if(o<0)for(let c=0;c<a;++c)l[c]=(s-c)/-o;else for(let c=0;c<a;++c)l[c]=(s-c)*o;else if(o<0)for(let c=0;c<a;++c)l[c]=(r+c)/-o;else for(let c=0;c<a;++c)l[c]=(r+c)*o;return l}function Qp(i,t){let e,n=-1,r=-1;if(t===void 0)for(let s of i)++r,s!=null&&(e>s||e===void 0&&s>=s)&&(e=s,n=r);else for(let s of i)(s=t(s,++r,i))!=null&&(e>s||e===void 0&&s>=s)&&(e=s,n=r);return n}function tm(i,t=ar){let e,n=!1;if(t.length===1){let r;for(let s of i){let o=t(s);(n?ar(o,r)<0:ar(o,o)===0)&&(e=s,r=o,n=!0)}}else for(let r of i)(n?t(r,e)<0:t(r,r)===0)&&(e=r,n=!0);return e}var gR=OM(Math.random);function OM(i){return function(e,n=0,r=e.length){let s=r-(n=+n);for(;s;){let o=i()*s--|0,a=e[s+n];e[s+n]=e[o+n],e[o+n]=a}return e}}var[em,Qn,os,go]=[900,30,84,38],Jn=em-2*Qn,[Au,Cu]=[24,20],as=class extends Zr{constructor(e,n){super(em,1200);this.viewer=e;this.actions=n}viewer;actions;keys=[];aimed=-1;page=0;bottom=0;written="";aim(e){let[n]=this.visible?new Qi(e.origin,e.direction).intersectObject(this):[];if(!n?.uv)return null;let[r,s]=[n.uv.x*this.width,(1-n.uv.y)*this.height],o=this.keys.findIndex(a=>r>=a.x&&r<=a.x+a.width&&Math.abs(s-a.y)<=os/2);return s>this.bottom?null:{distance:n.distance,key:o,press:this.keys[o]?.press}}update(e,n=-1){let{payload:r,store:s}=this.viewer,o=[e,s.state.coloring,n,this.page].join();if(o===this.written)return;[this.written,this.aimed,this.keys]=[o,n,[]];let a=r.colorings[s.state.coloring],l=this.legendEntries(),c=this.scores(e),h=Math.ceil(c.length/Cu),u=c.slice(this.page%h*Cu).slice(0,Cu),d=[...this.actions?.buttons??[]];this.actions&&h>1&&d.unshift(["More scores",()=>this.page++]);let f=20+2*os,g=f+go*(l.length?Math.ceil(l.length/3):2)+28,v=g+go*Math.ceil(u.length/2)+12;this.bottom=v+(d.length?os:0)+16,this.wipe(this.bottom),this.chooser("embedding","Embedding",r.embeddings[e].name,16+os/2),this.chooser("coloring","Colour by",Fe(a),16+1.5*os),l.length||this.ramp(f),l.forEach(([p,y],E)=>{let[w,T]=[Qn+E%3*(Jn/3),f+go*(Math.floor(E/3)+.5)];this.box(w,T-10,20,20,y),this.write(p,w+32,T,Jn/3-44,{size:24})}),this.box(Qn,g-14,Jn,0,"#e1e3e8"),u.forEach(([p,y],E)=>{let w=g+go*(Math.floor(E/2)+.5);this.entry(p,y,Qn+E%2*(Jn/2+20),w,Jn/2-20)});let m=(Jn+14)/d.length;d.forEach(([p,y],E)=>{this.key(p,Qn+E*m,v+os/2,m-14,y)})}scores(e){let{measures:n,embeddings:r}=this.viewer.payload;return n.map(({key:s,direction:o})=>{let{text:a,estimated:l}=r[e].scores[s];return[`${ae(s)} ${Do[o]}`,(l?"\u2248":"")+a]})}legendEntries(){let{payload:e,store:n}=this.viewer,{scale:r,missing:s}=e.colorings[n.state.coloring],o=r.kind==="classes"?r.names:[],a=o.slice(0,Au).map((l,c)=>[l,r.colors[c]]);return o.length>Au&&a.push([`and ${o.length-Au} more`,"#fff"]),o.length&&s&&a.push([s,e.missingColor]),a}ramp(e){let{scale:n}=this.viewer.payload.colorings[this.viewer.store.state.coloring];if(n.kind!=="ramp")return;let r=this.pen.createLinearGradient(Qn,0,Qn+Jn,0);n.colors.forEach((s,o)=>{r.addColorStop(o/(n.colors.length-1),s)}),this.pen.fillStyle=r,this.pen.fillRect(Qn,e+10,Jn,20),[n.low,n.high].forEach((s,o)=>{let a=[n.clipped[o]&&"\u2264\u2265"[o],se(s),n.ends?.[o]].filter(Boolean).join(" "),l={size:24,color:Kr,align:o?"right":"left"};this.write(a,Qn+o*Jn,e+1.5*go,Jn/2,l)})}chooser(e,n,r,s){let{actions:o}=this;this.write(n,Qn,s,170,{size:28,color:Kr}),this.write(r,210,s,o?450:660,{size:38,bold:!0}),o&&(this.key("\u2039",676,s,90,()=>o.turn(e,-1),48),this.key("\u203A",780,s,90,()=>o.turn(e,1),48))}key(e,n,r,s,o,a=28){let l=this.keys.length===this.aimed;this.box(n,r-34,s,68,l?or:"#e7f0f8",or),this.write(e,n+s/2,r,s-12,{size:a,color:l?"#fff":or,align:"center"}),this.keys.push({x:n,y:r,width:s,press:o})}};var xo=new D,nm=new D,im=new D,Ql=new D,vo=new D,Ru=new D,tc=new D,Pu=new we;function rm(i,t,e,n,r=!1){let s=t,o=e,a=n,l=i.position,c=i.near,h=i.far;Ql.copy(o).sub(s).normalize(),vo.copy(a).sub(s).normalize(),Ru.crossVectors(Ql,vo).normalize(),xo.copy(s).sub(l),nm.copy(o).sub(l),im.copy(a).sub(l);let u=-xo.dot(Ru),d=Ql.dot(xo)*c/u,f=Ql.dot(nm)*c/u,g=vo.dot(xo)*c/u,v=vo.dot(im)*c/u;Pu.setFromUnitVectors(tc.set(0,1,0),vo),i.quaternion.setFromUnitVectors(tc.set(0,0,1).applyQuaternion(Pu),Ru).multiply(Pu),i.projectionMatrix.set(2*c/(f-d),0,(f+d)/(f-d),0,0,2*c/(v-g),(v+g)/(v-g),0,0,0,(h+c)/(c-h),2*h*c/(c-h),0,0,-1,0),i.projectionMatrixInverse.copy(i.projectionMatrix).invert(),r&&(i.fov=$e.RAD2DEG/Math.min(1,i.aspect)*Math.atan((tc.copy(o).sub(s).length()+tc.copy(a).sub(s).length())/xo.length()))}var ec=class{constructor(t,e){this.name=t;this.corner=new D(...e.lower_left),this.across=new D(...e.lower_right).sub(this.corner),this.up=new D(...e.upper_left).sub(this.corner),this.normal=this.across.clone().cross(this.up).normalize()}name;corner;across;up;normal;camera=new Ie(60,1,.02,2e3);get upright(){return Math.abs(this.normal.y)<.7}at(t,e){return this.corner.clone().addScaledVector(this.across,t).addScaledVector(this.up,e)}get pose(){let[t,e]=[this.across,this.up].map(n=>n.clone().normalize());return new jt().makeBasis(t,e,this.normal).setPosition(this.at(0,1))}get facing(){return new we().setFromRotationMatrix(this.pose)}crossing(t){let e=new je().setFromNormalAndCoplanarPoint(this.normal,this.corner),n=t.intersectPlane(e,new D)?.sub(this.corner);return n?[n.dot(this.across)/this.across.lengthSq(),n.dot(this.up)/this.up.lengthSq()]:null}seenFrom(t){let e=t.clone().sub(this.corner).dot(this.normal);return this.camera.position.copy(t).addScaledVector(this.normal,Math.max(0,.01-e)),rm(this.camera,this.corner,this.at(1,0),this.at(0,1)),this.camera}rayThrough(t,e,n){return new Le(t.clone()).lookAt(this.at(e,n))}};var FM=.18,nc=.03,ls=class{world;screens;head=new D;wand=Object.assign(new qe,{matrixAutoUpdate:!1});beam=ql();panel;picked="";constructor(t,{room:e}){this.world=new jr(t,Jr(t)[0]),this.screens=Object.entries(e.walls).map(([r,s])=>new ec(r,s));let n=this.screens.reduce((r,s)=>s.normal.z>r.normal.z?s:r);this.panel=new as(t),this.panel.material.depthTest=!0,this.panel.applyMatrix4(n.pose),this.panel.position.copy(n.at(.02,.98)),this.panel.scale.setScalar(Math.min(.27*n.across.length(),.4*n.up.length())),this.world.room.add(this.wand.add(this.beam),this.panel)}get selected(){return this.world.viewer.store.state.selection[0]??null}adopt(t){let{world:e,wand:n,head:r}=this,{store:s}=e.viewer;r.fromArray(t.head,12),e.model.matrix.fromArray(t.model),e.show(t.previous,t.embedding,t.blend),s.set({embedding:t.embedding,coloring:t.coloring,thumbnails:t.thumbnails}),this.select(t.pick),n.visible=t.wand!==null,t.wand&&n.matrix.fromArray(t.wand),n.matrixWorldNeedsUpdate=!0;let o=new Le().applyMatrix4(n.matrix),a=n.visible?e.pick(o,this.screenOn(o).facing):null;this.beam.scale.z=a===null?-3:-o.origin.distanceTo(e.where(a)),s.set({hover:a}),this.panel.update(t.embedding),e.prepare(r),e.described!==null&&this.pinCard(e.where(e.described))}screenOn(t){let e=n=>Math.max(...(n.crossing(t)??[Number.MAX_VALUE]).map(r=>Math.abs(r-.5)));return tm(this.screens,e)}pinCard(t){let{card:e}=this.world,n=new Le(this.head).lookAt(t),r=this.screenOn(n),[s,o]=[r.across.length(),r.up.length()],[a,l]=r.crossing(n)??[1,1],c=Math.min(FM*s,.9*o/e.filled),[h,u]=[c*e.filled,.3*c],d=a*s+u+c<s?a*s+u:a*s-u-c,f=$e.clamp(d,nc,s-c-nc),g=$e.clamp(l*o+h/2,h+nc,o-nc);e.position.copy(r.at(f/s,g/o)),e.quaternion.copy(r.facing),e.scale.setScalar(c)}select(t){if(JSON.stringify(t)===this.picked)return;this.picked=JSON.stringify(t);let e=t&&new Le(new D(...t.origin),new D(...t.direction)),n=t&&e&&this.world.pickIn(t,e,this.screenOn(e).facing);this.world.viewer.store.select(n===null?[]:[n])}};var BM=400,kM=3e3;async function Iu(i,t,e,n){vn(i,Kl),i.classList.add("operator");let r=Qr(t,n.signal);if(!r)return void Mt(i,"The operator's page needs WebGL 2.");let s=new ls(t,e);await s.world.ready;let o=T=>E.send(T),a=new Jl(r,s,()=>E),l=new jl(s.screens,e.room.head,(T,_)=>o({type:"head",position:T,turn:_})),c=GM(e.windows),h=A("p",{id:"tracker"}),u=A("span",{class:"counter"}),d=A("p",{class:"notice",role:"status"},Ui),f=A("h1",{},t.payload.title);Mt(i,A("header",{},f,zM(t,o),u),A("section",{},a.element,A("p",{},`Click a preview to pick a point. ${Yl}`)),A("aside",{},A("h2",{},"Head"),h,l.element,A("h2",{},"Walls"),c.element),d);let g=T=>(s.adopt(T),a.draw(),l.show(T),Mt(u,`Frame ${re(T.number)}`),i.dataset.frame=String(T.number),{selected:s.selected,blank:!1}),v=()=>{c.update(null),Mt(h,"Unknown while the master does not answer.")},m=0,p=T=>{clearTimeout(m),m=setTimeout(v,kM),c.update(T),l.element.disabled=T.tracker.tracking,Mt(h,VM(T.tracker))},y=T=>{Object.assign(Mt(d,T),{hidden:!T}),T&&v()},E=new ns(e.run,null,n,{draw:g,status:p,trouble:y}),w=setInterval(()=>o({type:"status"}),BM);n.signal.addEventListener("abort",()=>clearInterval(w)),addEventListener("resize",E.redraw,{signal:n.signal}),r.domElement.addEventListener("webglcontextrestored",E.redraw)}function zM(i,t){let{payload:e,store:n}=i,r=Jr(i),s=r.map(u=>e.embeddings[u].name),o=He("Embedding",s,u=>t({type:"show",embedding:r[u]})),a=He("Colour by",e.colorings.map(Fe),u=>t({type:"show",coloring:u})),l=Bt("Images",()=>t({type:"act",action:"thumbnails"}),{hidden:!e.thumbnails}),c=Bt("Clear pick",()=>t({type:"act",action:"clear"}));n.watch(["embedding","coloring","thumbnails"],({embedding:u,coloring:d,thumbnails:f})=>{o.select.value=String(r.indexOf(u)),a.select.value=String(d),l.ariaPressed=String(f)});let h=Bt("Reset view",()=>t({type:"act",action:"reset"}));return A("div",{class:"controls"},o.element,a.element,l,c,h)}function VM({tracking:i,packets:t,malformed:e,foreign:n}){let r=i?"Tracked.":"Not tracked, so you can drag it.",s=[ue(t,"packet"),`${re(e)} malformed`];return n&&s.push(`${re(n)} from other senders`),t+e+n?`${r} ${s.join(", ")}.`:r}function HM(i){let t=i.filter(({blank:r})=>!r),e=t.find(({inStep:r})=>r)??t.at(0);if(!e)return i.length?["late","lost WebGL: reload it"]:["","not open"];let n=`frame ${re(e.frame)}`;return e.inStep?["good",`in step, ${n}`]:["late",`behind, ${n}`]}function GM(i){let t=i.map(()=>A("td")),e=i.map((r,s)=>{let o=A("a",{href:`/wall/${r}${location.search}`,target:"_blank"},r);return A("tr",{},A("th",{scope:"row"},o),t[s])}),n=r=>{i.forEach((s,o)=>{let[a,l]=r?HM(r.walls.filter(({window:c})=>c===s)):["late","unknown: no master"];Object.assign(t[o],{className:a,textContent:l})})};return{element:A("table",{},A("tbody",{},e)),update:n}}var WM=new kr(-1,1,1,-1,0,1),Lu=class extends Ce{constructor(){super(),this.setAttribute("position",new oe([-1,3,0,-1,-1,0,3,-1,0],3)),this.setAttribute("uv",new oe([0,2,0,0,2,0],2))}},XM=new Lu,ic=class{constructor(t){this._mesh=new Ee(XM,t)}dispose(){this._mesh.geometry.dispose()}render(t){t.render(this._mesh,WM)}get material(){return this._mesh.material}set material(t){this._mesh.material=t}};var rc=class{left=new Fr(1,1);material=new en({uniforms:{left:{value:this.left}},vertexShader:"void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }",fragmentShader:`
      uniform sampler2D left;
      void main() {
        vec3 seen = texelFetch(left, ivec2(gl_FragCoord.xy), 0).rgb;
        gl_FragColor = vec4(vec3(dot(seen, vec3(0.299, 0.587, 0.114))), 1.0);
      }`,depthTest:!1});sheet=new ic(this.material);draw(t,e){let{width:n,height:r}=t.getDrawingBufferSize(new At);(n!==this.left.image.width||r!==this.left.image.height)&&(this.left.dispose(),this.left=this.material.uniforms.left.value=new Fr(n,r)),e("left"),t.copyFramebufferToTexture(this.left),e("right");let s=t.getContext();t.autoClear=!1,s.colorMask(!0,!1,!1,!1),this.sheet.render(t),s.colorMask(!0,!0,!0,!0),t.autoClear=!0}};async function Nu(i,t,e,n){let r=decodeURIComponent(location.pathname).replace("/wall/",""),[s,o]=r.split("/"),a=A("p",{class:"notice",role:"status"},Ui);document.title=`${r} \xB7 ${document.title}`,vn(i,Kl),i.classList.add("wall");let l=A("p",{class:"notice lost",hidden:!0},"This wall has lost WebGL. Reload it.");i.append(a,l);let c=Qr(t,n.signal);if(!c)return void Mt(a,"A wall needs WebGL 2.");let h=i.appendChild(c.domElement),u=new ls(t,e),[d]=u.screens.filter(y=>y.name===s),f=new rc,g=y=>{let E=T=>c.render(u.world.scene,d.seenFrom(T?new D(...y.eyes[T]):u.head));if(u.adopt(y),e.room.stereo==="anaglyph")f.draw(c,E);else if(e.room.stereo==="side-by-side"){let{width:T,height:_}=c.getSize(new At);c.setScissorTest(!0);for(let[x,M]of["left","right"].entries())c.setViewport(x*T/2,0,T/2,_),c.setScissor(x*T/2,0,T/2,_),E(M)}else E(o);h.dataset.frame=String(y.number);let w=c.getContext().isContextLost();return l.hidden=!w,{selected:u.selected,blank:w}};await u.world.ready;let v=y=>Object.assign(Mt(a,y),{hidden:!y}),m=new ns(e.run,r,n,{draw:g,trouble:v}),p=()=>{c.setDrawingBufferSize(innerWidth,innerHeight,devicePixelRatio),m.redraw()};p(),addEventListener("resize",p,{signal:n.signal});for(let y of["webglcontextlost","webglcontextrestored"])h.addEventListener(y,m.redraw);h.addEventListener("dblclick",()=>document.fullscreenElement?document.exitFullscreen():i.requestFullscreen())}var[qM,$M,YM]=[2,3,4],ZM=.02,sc=class{constructor(t,e,n){this.space=t;let r=new Ys(.012,.07).rotateX(Math.PI/2).translate(0,0,.04);t.clear().add(this.beam,new Ee(r,new un({color:Kr})));let s={connected:o=>Object.assign(this,{source:o.data}),disconnected:()=>Object.assign(this,{source:void 0,gripping:!1}),squeezestart:()=>Object.assign(this,{gripping:!0}),squeezeend:()=>Object.assign(this,{gripping:!1}),selectstart:()=>e(this)};for(let o of Object.keys(s))t.addEventListener(o,s[o]),n.addEventListener("abort",()=>t.removeEventListener(o,s[o]))}space;beam=ql();source;gripping=!1;wasPressed=!1;wasFlicked=!1;get ray(){return new Le().applyMatrix4(this.space.matrixWorld)}get stick(){let t=this.source?.gamepad?.axes??[];return{x:es(t[qM]),y:es(t[$M])}}flick(){let{x:t}=this.stick,e=!this.wasFlicked&&Math.abs(t)>.7;return this.wasFlicked=e||this.wasFlicked&&Math.abs(t)>.3,e?Math.sign(t):0}pressedFace(){let t=this.wasPressed;return this.wasPressed=this.source?.gamepad?.buttons[YM]?.pressed??!1,this.wasPressed&&!t}};function sm(i){if(i.length===1)return i[0].space.matrixWorld.clone();let[t,e]=i.map(({ray:s})=>s.origin),n=new D().setScalar(Math.max(t.distanceTo(e),ZM)),r=Math.atan2(e.x-t.x,e.z-t.z);return new jt().makeRotationY(r).scale(n).setPosition(t.lerp(e,.5))}var oc={centre:new D(0,1.35,-1.5),scale:.75},Du={corner:new D(-.78,.12,-.52),width:.5,turn:.7},[KM,jM]=[1,Math.PI/6],[JM,QM]=[.02,500],Uu=new D(0,1,0),ac=class{constructor(t,e,n){this.renderer=t;this.tour=e;this.session=n;let r=o=>this.select(o);this.hands=[0,1].map(o=>new sc(t.xr.getController(o),r,this.life.signal));let s=[["Reset",()=>this.reset()],["Exit VR",()=>n.end()]];e.viewer.payload.thumbnails&&s.unshift(["Images",()=>e.toggleThumbnails()]),this.panel=new as(e.viewer,{turn:(o,a)=>e.turn(o,a),buttons:s}),this.panel.scale.setScalar(Du.width),this.rig.add(this.camera,tS(),this.panel,...this.hands.map(({space:o})=>o))}renderer;tour;session;life=new AbortController;rig=new qe;camera=new Ie(60,1,.03,2e3);head=new D;facing=new we;hands;pointer;panel;panelWanted=!0;held;time=0;async run(){let{renderer:t,session:e}=this,{world:n,viewer:r}=this.tour,s=new Promise(o=>t.xr.addEventListener("sessionend",o));try{t.xr.enabled=!0,await t.xr.setSession(e).catch(o=>e.end().then(()=>Promise.reject(o))),n.scene.add(this.rig),[n.room.visible,n.grain]=[!0,1],this.reset(),t.setAnimationLoop((o,a)=>a&&this.frame(o,a)),await s}finally{t.setAnimationLoop(null),t.xr.enabled=n.room.visible=!1,n.scene.remove(this.rig),n.model.matrix.identity(),r.store.set({hover:null}),this.panel.material.map?.dispose(),this.life.abort()}}reset(){this.rig.position.setScalar(0),this.rig.quaternion.identity(),this.tour.world.model.matrix.makeScale(oc.scale,oc.scale,oc.scale).setPosition(oc.centre)}frame(t,e){let{renderer:n,rig:r,camera:s,tour:o}=this,a=n.xr.getReferenceSpace(),l=a&&e.getViewerPose(a);if(!l)return;let c=new jt().fromArray(l.transform.matrix),h=Math.min((t-this.time)/1e3,.1);this.time=t,this.travel(c,h),this.placePanel(c),r.updateMatrixWorld(),this.head.setFromMatrixPosition(c).applyMatrix4(r.matrix),this.facing.setFromRotationMatrix(c).premultiply(r.quaternion),this.grab(),o.advance(),this.aim(),o.world.prepare(this.head),n.render(o.world.scene,s)}travel(t,e){let{rig:n}=this,r=KM*e*Math.max(1,Math.sqrt(this.tour.world.model.matrix.getMaxScaleOnAxis()));for(let s of this.hands){let{x:o,y:a}=s.stick;if(s.source?.handedness==="right"){let l=-jM*s.flick();n.position.sub(this.head).applyAxisAngle(Uu,l).add(this.head),n.rotateY(l),Math.abs(a)>Math.abs(o)&&(n.position.y-=a*r)}else{let l=new D(o,0,a).applyAxisAngle(Uu,Ou(t)).applyQuaternion(n.quaternion);n.position.addScaledVector(l,r)}}}placePanel(t){let{panel:e}=this;this.hands.filter(n=>n.pressedFace()).length&&(e.visible=this.panelWanted=!e.visible),this.panelWanted&&(this.panelWanted=!1,e.position.setFromMatrixPosition(t).add(Du.corner.clone().applyAxisAngle(Uu,Ou(t))),e.rotation.y=Ou(t)+Du.turn)}grab(){let t=this.hands.filter(o=>o.gripping),e=this.held;if(this.held=t.length?{count:t.length,grip:sm(t)}:void 0,!this.held||e?.count!==t.length)return;let{matrix:n}=this.tour.world.model,r=this.held.grip.clone().multiply(e.grip.invert()).multiply(n),s=r.getMaxScaleOnAxis();s>JM&&s<QM&&n.copy(r)}aim(){let{world:t,viewer:e,embedding:n}=this.tour,r=this.hands.filter(({source:l})=>l),s=r.find(l=>l===this.pointer)??r.find(({source:l})=>l?.handedness==="right")??r[0],[o,a]=[null,-1];for(let l of r){let{ray:c}=l,h=this.panel.aim(c),u=h?.distance??.15;h?a=Math.max(a,h.key):l===s&&!this.held&&(o=t.pick(c,this.facing),u=o===null?3:c.origin.distanceTo(t.where(o))),l.beam.scale.z=-u}e.store.set({hover:o}),this.panel.update(n,a)}select(t){this.pointer=t,t.space.updateMatrixWorld();let e=this.panel.aim(t.ray);e?e.press?.():this.tour.select(this.tour.world.pick(t.ray,this.facing))}};function tS(){let i=new un({color:"#e1e3e8",depthWrite:!1});return Object.assign(new Ee(new Zs(1,48).rotateX(-Math.PI/2),i),{renderOrder:-1})}function Ou({elements:i}){return Math.atan2(-i[2],i[0])}var eS="No headset was found. To enter VR, run \u201Cveridim serve RESULT --host 0.0.0.0\u201D on the saved result, and open the printed address in the headset's browser.";function om(i,t,e){let n=A("span",{class:"vr-note",role:"status"}),r=Bt("Enter VR",()=>a(),{class:"enter-vr",hidden:!0}),{xr:s}=navigator,o=async()=>{r.hidden=!await s?.isSessionSupported("immersive-vr").catch(()=>!1),Mt(n,r.hidden&&(isSecureContext?eS:"A headset needs this page over HTTPS."))},a=async()=>{r.disabled=!0,Mt(n);try{let l=await s?.requestSession("immersive-vr",{requiredFeatures:["local-floor"]});l&&await new ac(i,t,l).run()}catch(l){Mt(n,`The headset did not start: ${l instanceof Error?l.message:l}`)}r.disabled=!1,e()};return o(),s?.addEventListener("devicechange",o),A("span",{class:"control vr screen-only"},r,n)}var nS=900,lc=class{constructor(t){this.viewer=t;let{embedding:e}=t.store.state;this.choices=Jr(t),this.embedding=this.previous=this.choices.includes(e)?e:this.choices[0],this.world=new jr(t,this.embedding)}viewer;world;choices;embedding;previous;changed=Number.NEGATIVE_INFINITY;follow(t){t===this.embedding||!this.choices.includes(t)||([this.previous,this.embedding]=[this.embedding,t],matchMedia("(prefers-reduced-motion: reduce)").matches||(this.changed=performance.now()))}advance(){let t=Math.min(1,(performance.now()-this.changed)/nS);return this.world.show(this.previous,this.embedding,t),t<1}turn(t,e){let{store:n,payload:r}=this.viewer,s=t==="embedding"?this.choices:[...r.colorings.keys()],o=s.indexOf(t==="embedding"?this.embedding:n.state.coloring);n.set({[t]:s.at((o+e)%s.length)})}toggleThumbnails(){let{store:t,payload:e}=this.viewer;t.set({thumbnails:e.thumbnails!==null&&!t.state.thumbnails})}select(t){this.viewer.store.set({embedding:this.embedding}),this.viewer.store.select(t===null?[]:[t])}};var am=`.scene{position:relative;height:clamp(320px,72vh,720px);margin-top:10px}.scene canvas{position:absolute;width:100%;height:100%;border-radius:8px;cursor:grab}.enter-vr,.enter-vr:hover{border-color:var(--accent);background:var(--accent);color:#fff}.vr:has(.enter-vr[hidden]){flex-basis:100%}.control>.vr-note{flex:initial;font-size:12.5px;color:var(--soft)}
`;var lm={type:"change"},Bu={type:"start"},hm={type:"end"},cc=new Le,cm=new je,rS=Math.cos(70*$e.DEG2RAD),Ue=new D,nn=2*Math.PI,ee={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},Fu=1e-6,hc=class extends to{constructor(t,e=null){super(t,e),this.state=ee.NONE,this.target=new D,this.cursor=new D,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:Pi.ROTATE,MIDDLE:Pi.DOLLY,RIGHT:Pi.PAN},this.touches={ONE:Ii.ROTATE,TWO:Ii.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new D,this._lastQuaternion=new we,this._lastTargetPosition=new D,this._quat=new we().setFromUnitVectors(t.up,new D(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new Vr,this._sphericalDelta=new Vr,this._scale=1,this._panOffset=new D,this._rotateStart=new At,this._rotateEnd=new At,this._rotateDelta=new At,this._panStart=new At,this._panEnd=new At,this._panDelta=new At,this._dollyStart=new At,this._dollyEnd=new At,this._dollyDelta=new At,this._dollyDirection=new D,this._mouse=new At,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=oS.bind(this),this._onPointerDown=sS.bind(this),this._onPointerUp=aS.bind(this),this._onContextMenu=pS.bind(this),this._onMouseWheel=hS.bind(this),this._onKeyDown=uS.bind(this),this._onTouchStart=dS.bind(this),this._onTouchMove=fS.bind(this),this._onMouseDown=lS.bind(this),this._onMouseMove=cS.bind(this),this._interceptControlDown=mS.bind(this),this._interceptControlUp=gS.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(t){this._cursorStyle=t,t==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(t){super.connect(t),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=ee.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(t){t.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=t}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(lm),this.update(),this.state=ee.NONE}pan(t,e){this._pan(t,e),this.update()}dollyIn(t){this._dollyIn(t),this.update()}dollyOut(t){this._dollyOut(t),this.update()}rotateLeft(t){this._rotateLeft(t),this.update()}rotateUp(t){this._rotateUp(t),this.update()}update(t=null){let e=this.object.position;Ue.copy(e).sub(this.target),Ue.applyQuaternion(this._quat),this._spherical.setFromVector3(Ue),this.autoRotate&&this.state===ee.NONE&&this._rotateLeft(this._getAutoRotationAngle(t)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let n=this.minAzimuthAngle,r=this.maxAzimuthAngle;isFinite(n)&&isFinite(r)&&(n<-Math.PI?n+=nn:n>Math.PI&&(n-=nn),r<-Math.PI?r+=nn:r>Math.PI&&(r-=nn),n<=r?this._spherical.theta=Math.max(n,Math.min(r,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(n+r)/2?Math.max(n,this._spherical.theta):Math.min(r,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let s=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let o=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),s=o!=this._spherical.radius}if(Ue.setFromSpherical(this._spherical),Ue.applyQuaternion(this._quatInverse),e.copy(this.target).add(Ue),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let o=null;if(this.object.isPerspectiveCamera){let a=Ue.length();o=this._clampDistance(a*this._scale);let l=a-o;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),s=!!l}else if(this.object.isOrthographicCamera){let a=new D(this._mouse.x,this._mouse.y,0);a.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),s=l!==this.object.zoom;let c=new D(this._mouse.x,this._mouse.y,0);c.unproject(this.object),this.object.position.sub(c).add(a),this.object.updateMatrixWorld(),o=Ue.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;o!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(o).add(this.object.position):(cc.origin.copy(this.object.position),cc.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(cc.direction))<rS?this.object.lookAt(this.target):(cm.setFromNormalAndCoplanarPoint(this.object.up,this.target),cc.intersectPlane(cm,this.target))))}else if(this.object.isOrthographicCamera){let o=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),o!==this.object.zoom&&(this.object.updateProjectionMatrix(),s=!0)}return this._scale=1,this._performCursorZoom=!1,s||this._lastPosition.distanceToSquared(this.object.position)>Fu||8*(1-this._lastQuaternion.dot(this.object.quaternion))>Fu||this._lastTargetPosition.distanceToSquared(this.target)>Fu?(this.dispatchEvent(lm),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(t){return t!==null?nn/60*this.autoRotateSpeed*t:nn/60/60*this.autoRotateSpeed}_getZoomScale(t){let e=Math.abs(t*.01);return Math.pow(.95,this.zoomSpeed*e)}_rotateLeft(t){this._sphericalDelta.theta-=t}_rotateUp(t){this._sphericalDelta.phi-=t}_panLeft(t,e){Ue.setFromMatrixColumn(e,0),Ue.multiplyScalar(-t),this._panOffset.add(Ue)}_panUp(t,e){this.screenSpacePanning===!0?Ue.setFromMatrixColumn(e,1):(Ue.setFromMatrixColumn(e,0),Ue.crossVectors(this.object.up,Ue)),Ue.multiplyScalar(t),this._panOffset.add(Ue)}_pan(t,e){let n=this.domElement;if(this.object.isPerspectiveCamera){let r=this.object.position;Ue.copy(r).sub(this.target);let s=Ue.length();s*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*t*s/n.clientHeight,this.object.matrix),this._panUp(2*e*s/n.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(t*(this.object.right-this.object.left)/this.object.zoom/n.clientWidth,this.object.matrix),this._panUp(e*(this.object.top-this.object.bottom)/this.object.zoom/n.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(t,e){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let n=this.domElement.getBoundingClientRect(),r=t-n.left,s=e-n.top,o=n.width,a=n.height;this._mouse.x=r/o*2-1,this._mouse.y=-(s/a)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(t){return Math.max(this.minDistance,Math.min(this.maxDistance,t))}_handleMouseDownRotate(t){this._rotateStart.set(t.clientX,t.clientY)}_handleMouseDownDolly(t){this._updateZoomParameters(t.clientX,t.clientY),this._dollyStart.set(t.clientX,t.clientY)}_handleMouseDownPan(t){this._panStart.set(t.clientX,t.clientY)}_handleMouseMoveRotate(t){this._rotateEnd.set(t.clientX,t.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(nn*this._rotateDelta.x/e.clientHeight),this._rotateUp(nn*this._rotateDelta.y/e.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(t){this._dollyEnd.set(t.clientX,t.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(t){this._panEnd.set(t.clientX,t.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(t){this._updateZoomParameters(t.clientX,t.clientY),t.deltaY<0?this._dollyIn(this._getZoomScale(t.deltaY)):t.deltaY>0&&this._dollyOut(this._getZoomScale(t.deltaY)),this.update()}_handleKeyDown(t){let e=!1;switch(t.code){case this.keys.UP:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),e=!0;break;case this.keys.BOTTOM:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(-nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),e=!0;break;case this.keys.LEFT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),e=!0;break;case this.keys.RIGHT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(-nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),e=!0;break}e&&(t.preventDefault(),this.update())}_handleTouchStartRotate(t){if(this._pointers.length===1)this._rotateStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._rotateStart.set(n,r)}}_handleTouchStartPan(t){if(this._pointers.length===1)this._panStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panStart.set(n,r)}}_handleTouchStartDolly(t){let e=this._getSecondPointerPosition(t),n=t.pageX-e.x,r=t.pageY-e.y,s=Math.sqrt(n*n+r*r);this._dollyStart.set(0,s)}_handleTouchStartDollyPan(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enablePan&&this._handleTouchStartPan(t)}_handleTouchStartDollyRotate(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enableRotate&&this._handleTouchStartRotate(t)}_handleTouchMoveRotate(t){if(this._pointers.length==1)this._rotateEnd.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),r=.5*(t.pageX+n.x),s=.5*(t.pageY+n.y);this._rotateEnd.set(r,s)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(nn*this._rotateDelta.x/e.clientHeight),this._rotateUp(nn*this._rotateDelta.y/e.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(t){if(this._pointers.length===1)this._panEnd.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panEnd.set(n,r)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(t){let e=this._getSecondPointerPosition(t),n=t.pageX-e.x,r=t.pageY-e.y,s=Math.sqrt(n*n+r*r);this._dollyEnd.set(0,s),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let o=(t.pageX+e.x)*.5,a=(t.pageY+e.y)*.5;this._updateZoomParameters(o,a)}_handleTouchMoveDollyPan(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enablePan&&this._handleTouchMovePan(t)}_handleTouchMoveDollyRotate(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enableRotate&&this._handleTouchMoveRotate(t)}_addPointer(t){this._pointers.push(t.pointerId)}_removePointer(t){delete this._pointerPositions[t.pointerId];for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId){this._pointers.splice(e,1);return}}_isTrackingPointer(t){for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId)return!0;return!1}_trackPointer(t){let e=this._pointerPositions[t.pointerId];e===void 0&&(e=new At,this._pointerPositions[t.pointerId]=e),e.set(t.pageX,t.pageY)}_getSecondPointerPosition(t){let e=t.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[e]}_customWheelEvent(t){let e=t.deltaMode,n={clientX:t.clientX,clientY:t.clientY,deltaY:t.deltaY};switch(e){case 1:n.deltaY*=16;break;case 2:n.deltaY*=100;break}return t.ctrlKey&&!this._controlActive&&(n.deltaY*=10),n}};function sS(i){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(i.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(i)&&(this._addPointer(i),i.pointerType==="touch"?this._onTouchStart(i):this._onMouseDown(i),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function oS(i){this.enabled!==!1&&(i.pointerType==="touch"?this._onTouchMove(i):this._onMouseMove(i))}function aS(i){switch(this._removePointer(i),this._pointers.length){case 0:this.domElement.releasePointerCapture(i.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(hm),this.state=ee.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let t=this._pointers[0],e=this._pointerPositions[t];this._onTouchStart({pointerId:t,pageX:e.x,pageY:e.y});break}}function lS(i){let t;switch(i.button){case 0:t=this.mouseButtons.LEFT;break;case 1:t=this.mouseButtons.MIDDLE;break;case 2:t=this.mouseButtons.RIGHT;break;default:t=-1}switch(t){case Pi.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(i),this.state=ee.DOLLY;break;case Pi.ROTATE:if(i.ctrlKey||i.metaKey||i.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=ee.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=ee.ROTATE}break;case Pi.PAN:if(i.ctrlKey||i.metaKey||i.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=ee.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=ee.PAN}break;default:this.state=ee.NONE}this.state!==ee.NONE&&this.dispatchEvent(Bu)}function cS(i){switch(this.state){case ee.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(i);break;case ee.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(i);break;case ee.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(i);break}}function hS(i){this.enabled===!1||this.enableZoom===!1||this.state!==ee.NONE||(i.preventDefault(),this.dispatchEvent(Bu),this._handleMouseWheel(this._customWheelEvent(i)),this.dispatchEvent(hm))}function uS(i){this.enabled!==!1&&this._handleKeyDown(i)}function dS(i){switch(this._trackPointer(i),this._pointers.length){case 1:switch(this.touches.ONE){case Ii.ROTATE:if(this.enableRotate===!1){this.state=ee.NONE;break}this._handleTouchStartRotate(i),this.state=ee.TOUCH_ROTATE;break;case Ii.PAN:if(this.enablePan===!1){this.state=ee.NONE;break}this._handleTouchStartPan(i),this.state=ee.TOUCH_PAN;break;default:this.state=ee.NONE}break;case 2:switch(this.touches.TWO){case Ii.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(i),this.state=ee.TOUCH_DOLLY_PAN;break;case Ii.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(i),this.state=ee.TOUCH_DOLLY_ROTATE;break;default:this.state=ee.NONE}break;default:this.state=ee.NONE}this.state!==ee.NONE&&this.dispatchEvent(Bu)}function fS(i){switch(this._trackPointer(i),this.state){case ee.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(i),this.update();break;case ee.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(i),this.update();break;case ee.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(i),this.update();break;case ee.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(i),this.update();break;default:this.state=ee.NONE}}function pS(i){this.enabled!==!1&&i.preventDefault()}function mS(i){i.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function gS(i){i.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var um=new D(.5,.36,1).setLength(4.6),xS=new D(0,1,0),uc=class{constructor(t,e){this.canvas=t;this.moved=e;this.controls=Object.assign(new hc(this.camera,t),{minDistance:.02,maxDistance:30}),this.controls.addEventListener("change",()=>{this.flying&&this.shift(this.stand.clone().sub(this.camera.position)),e()}),t.addEventListener("wheel",n=>this.wheel(n),{passive:!1});for(let n of["focus","blur"])t.addEventListener(n,()=>this.fly(this.flying));this.fly(!1),this.reset()}canvas;moved;camera=new Ie(40,1,.005,100);controls;steering={move:[0,0,0],turn:0,grow:0};flying=!1;stand=new D;time=0;get distance(){return this.controls.getDistance()}get grain(){return Math.min(1,Math.sqrt(this.distance/um.length()))}get pose(){return[...this.camera.position,...this.controls.target]}set pose(t){this.place(new D().fromArray(t),new D().fromArray(t,3))}fly(t){this.flying=t,this.stand.copy(this.camera.position);let e=this.canvas.matches(":focus");this.canvas.style.touchAction=e?"none":"pan-y";let n=t?-.12:.7;Object.assign(this.controls,{enableZoom:e&&!t,enablePan:!t,rotateSpeed:n})}reset(){this.place(um,new D)}centreOn(t){this.place(this.camera.position.clone().sub(this.controls.target).multiplyScalar(.6).add(t),t)}frame({center:t,radius:e}){let n=Math.max(.15,1.2*e/Math.sin($e.degToRad(this.camera.fov/2)));this.place(this.camera.position.clone().sub(this.controls.target).setLength(n).add(t),t)}fit(t,e){Object.assign(this.camera,{aspect:t/e,zoom:Math.min(1,t/e)}),this.camera.updateProjectionMatrix()}advance(){let t=performance.now(),e=Math.min((t-this.time)/1e3,.05);if(this.time=t,!$l(this.steering))return!1;let{camera:n,controls:r,steering:s}=this,o=new D(...s.move).applyQuaternion(n.quaternion);this.shift(o.multiplyScalar(.35*this.distance*e));let a=n.position.clone().sub(r.target).applyAxisAngle(xS,s.turn*e);return this.flying?this.place(n.position,n.position.clone().sub(a)):this.place(a.divideScalar(Math.exp(s.grow*e)).add(r.target),r.target),!0}ray(t){let{clientWidth:e,clientHeight:n}=this.canvas,[r,s]=t?yi(this.canvas,t):[e/2,n/2],o=new Qi;return o.setFromCamera(new At(2*r/e-1,1-2*s/n),this.camera),o.ray}angle(t){return $e.degToRad(this.camera.getEffectiveFOV())*t/this.canvas.clientHeight}wheel(t){if(!this.flying||!this.canvas.matches(":focus"))return;t.preventDefault();let e=this.ray(t).direction.multiplyScalar(-.04*Math.sign(t.deltaY)*this.distance);this.shift(e),this.place(this.camera.position,this.controls.target)}shift(t){this.camera.position.add(t),this.controls.target.add(t)}place(t,e){this.stand.copy(t),this.camera.position.copy(t),this.controls.target.copy(e),this.controls.update(),this.moved()}};var dm=6,vS=`Drag to turn; right-drag to pan; click a point for its neighbours, and double-click to circle it. After a click, the wheel zooms and the keys work: ${Yl}`;function zu(i,t,e,n){let r=Qr(t,n);if(!r)return Mt(i,A("p",{class:"note"},"This view needs WebGL 2.")),null;let s=new ku(r,new lc(t),e,n);return vn(i,am),Mt(i,s.controls(),s.frame,A("p",{class:"note screen-only"},vS)),s.start(),s}var ku=class{constructor(t,e,n,r){this.renderer=t;this.tour=e;this.describe=n;this.signal=r;this.canvas=Object.assign(t.domElement,{tabIndex:0,ariaLabel:"The embedding in 3D"}),this.canvas.role="application",this.frame=A("div",{class:"scene"},this.canvas),this.pilot=new uc(this.canvas,this.redraw),e.world.room.visible=!1}renderer;tour;describe;signal;frame;actions=A("span",{class:"actions"});pilot;canvas;pointer;clicked;request=0;controls(){let{tour:t,pilot:e,renderer:n}=this,{store:r,payload:s}=t.viewer,o=t.choices.map(d=>s.embeddings[d].name),a=He("Embedding in 3D",o,d=>r.set({embedding:t.choices[d]})),l=r.watch(["embedding"],({embedding:d})=>{t.follow(d),a.select.value=String(t.choices.indexOf(t.embedding))});this.signal.addEventListener("abort",l);let c=vi("Fly",!1,d=>{this.canvas.focus(),e.fly(d)}),h=Bt("Reset view",()=>e.reset()),u=om(n,t,()=>this.drawNow(devicePixelRatio));return A("div",{class:"controls"},a.element,Mt(this.actions,c,h),u)}start(){let{tour:t,pilot:e,renderer:n,canvas:r,signal:s}=this,o=["embedding","coloring","selection","hover","thumbnails"],a=t.viewer.store.watch([...o],this.redraw);t.world.ready.then(this.redraw),r.addEventListener("webglcontextrestored",this.redraw),this.followPointer(),Zl(r,{steer:c=>{e.steering=c,this.redraw()},act:c=>this.act(c)},s),s.addEventListener("abort",()=>{a(),t.world.stop(),e.controls.dispose(),n.xr.getSession()?.end()})}drawNow(t){let{clientWidth:e,clientHeight:n}=this.frame;if(this.renderer.xr.isPresenting||!e||!n)return;let r=t===devicePixelRatio?Math.min(t,2):t;this.renderer.setDrawingBufferSize(e,n,r),this.pilot.fit(e,n),this.draw()}zoomToSelection(){let{pose:t}=this.pilot;return this.pilot.frame(this.tour.world.litBounds()),()=>Object.assign(this.pilot,{pose:t})}pointAt(t){let{pilot:e}=this;return this.tour.world.pick(e.ray(t),e.camera.quaternion,e.angle(t?dm:60))}hover(t,e){this.tour.viewer.store.set({hover:e}),this.canvas.style.cursor=e===null?"":"pointer",this.describe(t,e,this.tour.embedding)}get view(){return String([this.tour.embedding,this.pilot.pose])}hoverAgain(t=!1){let{pointer:e,clicked:n,canvas:r}=this;if(!e)return;let o=r.getRootNode().elementFromPoint(e.clientX,e.clientY)===r;o||(this.pointer=void 0),t||!o?this.hover(e,null):this.hover(e,n?.view===this.view?n.point:this.pointAt(e))}followPointer(){let{canvas:t,tour:e,pilot:n,signal:r}=this,s;t.addEventListener("pointerdown",a=>{s={event:a,point:this.pointAt(a),pose:n.pose},t.focus({preventScroll:!0})}),t.addEventListener("pointermove",a=>{s&&Math.hypot(a.x-s.event.x,a.y-s.event.y)>=dm&&(s=void 0),this.clicked=void 0,this.pointer=a.buttons?void 0:a,this.hover(a,a.buttons?null:this.pointAt(a))}),t.addEventListener("pointerleave",a=>{this.pointer=void 0,this.hover(a,null)});let o=()=>{this.clicked=void 0,this.hoverAgain()};addEventListener("scroll",o,{signal:r,capture:!0,passive:!0}),t.addEventListener("click",({detail:a})=>{if(!s)return;let{event:l,point:c,pose:h}=s;if(String(h)!==String(n.pose)&&(n.pose=h),a===2){let{selection:u}=e.viewer.store.state;u.length===1&&n.centreOn(e.world.where(u[0]));return}e.select(c),this.clicked={point:c,view:this.view},l.pointerType!=="touch"&&(this.pointer=l),this.redraw()})}act(t){let{tour:e}=this;t==="embedding"||t==="coloring"?e.turn(t,1):t==="thumbnails"?e.toggleThumbnails():t==="reset"?this.pilot.reset():e.select(t==="pick"?this.pointAt():null)}redraw=()=>{this.canvas.ariaBusy="true",this.request||=requestAnimationFrame(()=>{this.request=0,this.draw()})};draw(){let{tour:t,pilot:e,renderer:n}=this;if(n.xr.isPresenting||this.signal.aborted)return;let r=[t.advance(),e.advance()].includes(!0);t.world.grain=e.grain,t.world.prepare(e.camera.position),n.render(t.world.scene,e.camera),this.canvas.ariaBusy=String(this.request!==0),this.hoverAgain(r),r&&this.redraw()}};var yS=48;function lr(i){return A("span",{class:"swatch",style:`background:${i}`})}function Vu({low:i,high:t,colors:e,ends:n,clipped:r}){let[s,o]=[se(i),se(t)];return A("span",{class:"ramp"},n&&A("em",{},n[0]),r[0]?`\u2264 ${s}`:s,A("span",{class:"bar",style:`background:linear-gradient(to right,${e.join()})`}),r[1]?`\u2265 ${o}`:o,n&&A("em",{},n[1]))}function _S(i,t,{names:e,colors:n}){let r=(a,l)=>Bt([lr(n[l]),a],()=>i.selectClass(t,l),{class:"entry",title:"Select these points"}),s=new Set(n).size,o=t===i.errorNamed("island")?e.slice(0,yS):e;return[o.map(r),o.length<e.length&&A("em",{},`and ${re(e.length-o.length)} smaller;`),s<e.length&&A("em",{},`${ue(s,"colour")}, repeated`)]}function cr(i,t=i.store.state.coloring){let{scale:e,missing:n}=i.payload.colorings[t];return[e.kind==="ramp"?Vu(e):_S(i,t,e),n&&A("span",{class:"entry"},lr(i.payload.missingColor),n)]}function cs(i){let{store:t,payload:e}=i,n=A("div",{class:"legend",role:"group","aria-label":"Legend"}),r=e.embeddings.map(({name:o})=>o),s=He("A click selects in",r,o=>t.set({embedding:o}));return s.element.classList.add("screen-only"),t.watch(["embedding"],({embedding:o})=>{s.select.value=String(o)}),t.watch(["coloring"],({coloring:o})=>{let{scale:a,values:l}=e.colorings[o];Mt(n,cr(i),a.kind==="classes"&&new Set(l).size>1&&s.element)}),n}var fm=new WeakMap;function Hu({payload:i,store:t},e){let{neighbors:n}=i.embeddings[e];if(!n)return null;let{selection:r}=t.state,{truth:s,k:o}=n,a=fm.get(r)??[];return fm.set(r,a),a[s]??=bS(r,be(i.trueNeighbors[s]),o),a[s]}function bS(i,t,e){let n=new Uint8Array(t.length/e);for(let o of i)n[o]=1;let r=[],s=0;for(let o of i)for(let a of t.subarray(e*o,e*(o+1)))a<0||(s++,n[a]||r.push(a));return{listed:s,outside:r,distinct:Uint32Array.from(new Set(r))}}function dc(i,t){return i.store.state.selection.length>1&&Hu(i,t)?.distinct||new Uint32Array}var MS=150,SS=40,fc=class{parts=new Map;started=!1;paused=!1;stale=!1;keep(t,e,n){this.parts.set(t,{read:e,write:n,usual:e()}),this.started&&this.restore([t])}keepMenu(t,e){let n=r=>{let s=[...e.options].findIndex(o=>o.text===r);s<0||(e.selectedIndex=s,e.dispatchEvent(new Event("change")))};this.keep(t,()=>e.selectedOptions[0].text,n),e.addEventListener("change",this.update)}keepToggle(t,e){this.keep(t,()=>String(e.ariaPressed),()=>e.click()),e.addEventListener("click",this.update)}start(){this.started=!0,this.restore(this.parts.keys()),addEventListener("hashchange",()=>this.restore(this.parts.keys()))}update=()=>{this.stale=this.started,queueMicrotask(()=>this.flush())};restore(t){let e=new URLSearchParams(location.hash.slice(1));for(let n of t){let{read:r,write:s,usual:o}=this.parts.get(n),a=e.get(n)??o;a!==r()&&s(a)}}flush(){if(this.paused||!this.stale)return;[this.paused,this.stale]=[!0,!1],setTimeout(()=>{this.paused=!1,this.flush()},MS);let t=new URLSearchParams(location.hash.slice(1));for(let[n,{read:r,usual:s}]of this.parts){let o=r();o===s?t.delete(n):t.set(n,o)}let e=String(t);e!==location.hash.slice(1)&&history.replaceState(null,"",Object.assign(new URL(location.href),{hash:e}))}};function pc(i){return i.map(t=>Number(t.toPrecision(8))).join("_")}function mc(i,t){let e=i.split("_").map(Number);return e.length===t&&e.every(Number.isFinite)?e:null}function pm(i,t){let{store:e,payload:n}=t,r={embedding:n.embeddings.map(({name:a})=>a),coloring:n.colorings.map(({label:a,group:l})=>l==="columns"?`column.${a}`:a),measure:n.measures.map(({key:a})=>a)};for(let[a,l]of Object.entries(r)){let c=h=>l.includes(h)&&e.set({[a]:l.indexOf(h)});i.keep(a,()=>l[e.state[a]],c)}let s={selection:e.state.selection,text:""},o=()=>{let{selection:a}=e.state;return a!==s.selection&&(s={selection:a,text:wS(t)}),s.text};i.keep("rows",o,a=>e.select(ES(t,a))),e.watch(["embedding","coloring","measure","selection","thumbnails"],i.update)}function wS(i){let t=Array.from(i.store.state.selection,n=>i.row(n));if(t.length<=SS)return t.join("_");let e=new Uint8Array(Math.ceil(i.payload.total/8));for(let n of t)e[n>>3]|=1<<(n&7);return`z${Fd(Ld(e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}`}function ES(i,t){let e=Array.from({length:i.payload.count},(n,r)=>r);if(!t.startsWith("z")){let n=new Set(t.split("_"));return e.filter(r=>n.has(String(i.row(r))))}try{let n=ws(t.slice(1).replaceAll("-","+").replaceAll("_","/")),r=Nd(n,{out:new Uint8Array(Math.ceil(i.payload.total/8))});return e.filter(s=>r[i.row(s)>>3]>>(i.row(s)&7)&1)}catch{return[]}}var gc=class{forced;draws=new Map;stale=new Set;frame=0;timer=0;sizes=new WeakMap;resizes=new ResizeObserver(t=>{for(let{target:e}of t)this.sizes.get(e)!==mm(e)&&this.request(e)});constructor(t){addEventListener("scroll",()=>this.schedule(),{signal:t,capture:!0,passive:!0}),t.addEventListener("abort",()=>{this.resizes.disconnect(),this.stale.clear()})}add(t,e){return this.draws.set(t,e),this.resizes.observe(t),this.request(t),()=>this.request(t)}get pixelRatio(){return this.forced??devicePixelRatio}drawNow(t,e){this.forced=e;for(let n of this.draws.keys())t.contains(n)&&this.draw(n);this.forced=void 0}request(t){this.stale.add(t),this.schedule()}schedule(){this.frame||!this.stale.size||(this.frame=requestAnimationFrame(()=>{this.frame=0;for(let t of[...this.stale].filter(TS))this.draw(t);this.catchUp(250)}))}catchUp(t){clearTimeout(this.timer),this.timer=setTimeout(()=>{let[e]=this.stale;e&&(this.draw(e),this.catchUp(0))},t)}draw(t){this.stale.delete(t),t.clientWidth&&this.draws.get(t)?.(),this.sizes.set(t,mm(t))}};function mm(i){return`${i.clientWidth} ${i.clientHeight}`}function TS(i){let{top:t,bottom:e}=i.getBoundingClientRect();return e>0&&t<innerHeight}var Gu=14;function Me(i){return A("dl",{class:"facts"},i.map(([t,e])=>[A("dt",{},t),A("dd",{},e)]))}var xc=class{element=A("div",{class:"tooltip",role:"tooltip",hidden:!0});placedAt=0;show({clientX:t,clientY:e},...n){let r=Mt(this.element,n);r.hidden=!1;let s=(c,h,u)=>Math.max(0,c+Gu+h<u?c+Gu:c-Gu-h),o=(r.parentElement??r).getBoundingClientRect(),a=s(t,r.offsetWidth,o.right)-o.left,l=s(e,r.offsetHeight,innerHeight)-o.top;this.placedAt=o.top,r.style.translate=`${a}px ${l}px`}get isLeftBehind(){return!this.element.hidden&&this.element.parentElement?.getBoundingClientRect().top!==this.placedAt}hide(){this.element.hidden=!0}attach(t,e){let n=(s,o)=>t.addEventListener(s,o),r=s=>this.show(s,e(s));return n("pointermove",s=>s.pointerType!=="touch"&&r(s)),n("pointerleave",s=>s.pointerType!=="touch"&&this.hide()),n("click",s=>s.detail>0&&r(s)),t}};var AS=`#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
uniform vec4 transform, wash;
uniform float size;
flat out vec4 paint;
void main() {
  gl_Position = vec4(position * transform.xy + transform.zw, 0.0, 1.0);
  gl_PointSize = size + 1.0;
  paint = vec4(mix(color.rgb, wash.rgb, wash.a), size + 1.0);
}`,CS=`#version 300 es
precision mediump float;
flat in vec4 paint;
out vec4 pixel;
void main() {
  float cover = clamp((0.5 - length(gl_PointCoord - 0.5)) * paint.a, 0.0, 1.0);
  pixel = vec4(paint.rgb, 1.0) * cover;
}`,vc=class{order;device=null;constructor(t,e){this.order=RS(t),e.addEventListener("abort",()=>this.device?.gl.getExtension("WEBGL_lose_context")?.loseContext())}draw(t,e){let{width:n,height:r}=t.canvas;if((!this.device||this.device.gl.isContextLost())&&(this.device=Wu.open()),t.clearRect(0,0,n,r),!this.device){t.font=`${13*e.pixelRatio}px sans-serif`,t.fillText("This picture needs WebGL 2.",8,r/2,n-16);return}this.device.begin(n,r,e);for(let o of e.layers)o.points.length&&this.device.draw(o,e.pixelRatio);let{canvas:s}=this.device;t.drawImage(s,0,s.height-r,n,r,0,0,n,r),t.canvas.dataset.drawn=""}},Wu=class i{constructor(t,e){this.canvas=t;this.gl=e;let n=e.createProgram();for(let[r,s]of[[e.VERTEX_SHADER,AS],[e.FRAGMENT_SHADER,CS]]){let o=e.createShader(r);e.shaderSource(o,s),e.compileShader(o),e.attachShader(n,o)}e.linkProgram(n),e.useProgram(n),this.uniforms=Object.fromEntries(["transform","size","wash"].map(r=>[r,e.getUniformLocation(n,r)])),e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),e.enableVertexAttribArray(0),e.enableVertexAttribArray(1)}canvas;gl;buffers=new WeakMap;uniforms;static open(){let t=document.createElement("canvas"),e=t.getContext("webgl2",{antialias:!1,depth:!1});return e&&new i(t,e)}begin(t,e,{xy:n,colors:r,transform:s}){let{gl:o,canvas:a}=this;a.width<t&&(a.width=t),a.height<e&&(a.height=e),o.viewport(0,0,t,e),o.clear(o.COLOR_BUFFER_BIT),this.bind(o.ARRAY_BUFFER,n),o.vertexAttribPointer(0,2,o.FLOAT,!1,0,0),this.bind(o.ARRAY_BUFFER,r),o.vertexAttribPointer(1,4,o.UNSIGNED_BYTE,!0,0,0),o.uniform4fv(this.uniforms.transform,s)}draw({points:t,size:e,wash:n=[0,0,0,0]},r){let{gl:s}=this;s.uniform1f(this.uniforms.size,e*r),s.uniform4fv(this.uniforms.wash,n),this.bind(s.ELEMENT_ARRAY_BUFFER,t),s.drawElements(s.POINTS,t.length,s.UNSIGNED_INT,0)}bind(t,e){let{gl:n}=this,r=this.buffers.get(e),s=r??n.createBuffer();n.bindBuffer(t,s),r||n.bufferData(t,e,n.STATIC_DRAW),this.buffers.set(e,s)}};function RS(i){let t=new Uint32Array(i);for(let e=0,n=1;e<i;e++){n=Math.imul(n,1664525)+1013904223>>>0;let r=Math.floor(n/2**32*(e+1));t[e]=t[r],t[r]=e}return t}var yc=class{constructor(t,e){this.viewer=t;this.signal=e;this.report=t.payload,this.store=t.store,this.redraws=new gc(e),this.renderer=new vc(this.report.count,e),this.store.watch(["coloring"],()=>this.painted.clear()),this.store.watch(["coloring","embedding","selection"],()=>this.tooltip.hide());let n=()=>{this.tooltip.isLeftBehind&&(this.tooltip.hide(),this.store.set({hover:null}))};addEventListener("scroll",n,{signal:e,capture:!0,passive:!0}),pm(this.address,t),t.atlas().then(r=>{this.atlas=r})}viewer;signal;report;store;redraws;renderer;tooltip=new xc;address=new fc;zooms=[];atlas=null;painted=new Map;colors(t,e=this.store.state.coloring){let n=`${t} ${e}`,r=this.painted.get(n)??this.viewer.colors(e,t);return this.painted.set(n,r),r}follow(t,e,n){let r=!0,s=this.redraws.add(t,()=>{r&&Mt(t,n(this)),r=!1}),o=()=>{r=!0,s()};this.store.watch(e,o),this.viewer.atlas().then(o)}seriesColor(t){return this.report.seriesColors[t%this.report.seriesColors.length]}describe=(t,e,n,r=[])=>{e===null?this.tooltip.hide():this.tooltip.show(t,this.pointFacts(e,n,r))};pointFacts(t,e,n=[]){let{viewer:r,atlas:s}=this;return[s?.picture(t),A("strong",{},r.pointName(t)),Me([...new Map([...n,...r.facts(t,e)])])]}embeddingNamed(t){return this.report.embeddings.findIndex(e=>e.name===t)}chooseMeasure(t){this.store.set({measure:this.report.measures.findIndex(e=>e.key===t)})}measureMenu(){let t=this.report.measures.map(({key:e})=>ae(e));return this.linkedMenu("Measure","measure",t)}embeddingMenu(t){let e=this.report.embeddings.map(({name:n})=>n);return this.linkedMenu(t,"embedding",e)}linkedMenu(t,e,n){let{select:r,element:s}=He(t,n,o=>this.store.set({[e]:o}));return this.store.watch([e],o=>{r.value=String(o[e])}),s}};function ti(i,t,e,...n){return A("section",{id:i,"aria-labelledby":`${i}-title`},A("h2",{id:`${i}-title`,tabindex:-1},t),e&&A("p",{class:"lead"},e),n)}function Xu(i){let t=i.parentElement?.closest("section")?.querySelector(".toolbar"),e=i.closest(".report")?.querySelector(".selection.active"),n=t&&getComputedStyle(t).position==="sticky"?t:e;i.style.scrollMarginTop=`${(n?.offsetHeight??0)+8}px`,i.scrollIntoView()}function hs(i){Xu(i),i.querySelector("h2, h3")?.focus({preventScroll:!0})}var qu={kept:"Near in the data and in the picture",missing:"Near in the data, but not in the picture",false:"Near in the picture, but not in the data"};function gm(i,t){let[e,n]=[0,0];for(let r=0;r<(t.length||i.length);r++){let s=i[t.length?t[r]:r];Number.isNaN(s)||(e+=s,n++)}return n?e/n:null}function PS(i){let t=/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(i)&&!Number.isFinite(Number(i))?`'${i}`:i;return/[",;\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function IS(i){let t=Array.from(i.store.state.selection,e=>`${PS(i.id(e))},${i.row(e)}
`);Ao(new Blob([`\uFEFFid,row
`,t.join("")],{type:"text/csv"}),"selection.csv")}function LS(i){let{labels:t,colorings:e}=i.payload;if(t===null||e[t].scale.kind!=="classes")return[];let n=new Map;for(let o of i.store.state.selection){let a=i.valueText(t,0,o);n.set(a,(n.get(a)??0)+1)}let r=[...n].sort((o,a)=>a[1]-o[1]),s=r.slice(0,3).map(([o,a])=>`${o}: ${re(a)}`);return r.length>3?[...s,`and ${r.length-3} more`]:s}function mi({keptCount:i,k:t}){return zn.map(e=>A("span",{class:"entry",title:qu[e]},A("span",{class:`stroke ${e}`,style:`color:${bi[e]}`}),`${e==="kept"?i:t-i} ${e}`))}function us(i,t){let{length:e}=dc(i,t),n=`${ue(e,"neighbour")} outside the selection`;return e>0&&A("span",{class:"entry"},A("span",{class:"swatch hollow"}),n)}function NS({viewer:i,store:t,report:e}){let{selection:n,embedding:r}=t.state,s=l=>A("span",{class:"detail"},l);if(!n.length)return s("Nothing is selected.");if(n.length>1)return[A("strong",{},`${ue(n.length,"point")} selected`),LS(i).map(s)];let[o]=n,a=i.neighbors(o,r);return[A("strong",{},i.pointName(o)),a&&[s(`Neighbours in ${e.embeddings[r].name}:`),mi(a)],e.labels!==null&&s(i.valueText(e.labels,r,o))]}function xm(i,t){let{store:e,viewer:n,zooms:r}=i,s=[],o=()=>{s.push(r.map(f=>f())),a.hidden=!1},a=Bt("Zoom back",()=>{for(let f of s.pop()??[])f();a.hidden=!s.length},{hidden:!0}),l=[Bt("Zoom to it",o),Bt("List",()=>hs(t)),Bt("Export ids",()=>IS(n)),Bt("Clear",()=>e.select([]))],c=A("div",{class:"controls",role:"status"}),h=A("aside",{class:"selection","aria-label":"Selection"},c,A("div",{class:"actions"},a,l));e.watch(["selection","embedding"],({selection:f})=>{h.classList.toggle("active",f.length>0);for(let g of l)g.hidden=!f.length;Mt(c,NS(i))});let u=A("div",{class:"selection-place"},h),d=()=>h.classList.toggle("adrift",u.getBoundingClientRect().top<0);for(let f of["scroll","resize"])addEventListener(f,d,{signal:i.signal,capture:!0,passive:!0});return u}var[DS,US]=[40,12],OS=14,FS="550 11.5px system-ui, sans-serif",BS=[10,28,52],kS=[1,3,7,5,0,4,2,6].map(i=>-i*Math.PI/4),[zS,VS]=[1200,6],HS=20,GS=[200,64];function ds({at:i,width:t},[e,n],r=0,s=0){return 2*Math.abs(i[0]-e)<=t+r&&2*Math.abs(i[1]-n)<=18+s}var vm=null;function WS(i){return vm??=Object.assign(document.createElement("canvas").getContext("2d"),{font:FS}),vm.measureText(i).width}function XS(i,t,e){let n=WS(t)+OS;return BS.flatMap(r=>kS.map(s=>{let o=e[0]+Math.cos(s)*(r+n/2),a=e[1]+Math.sin(s)*(r+18/2);return[{island:i,text:t,at:[o,a],target:e,width:n},r]}))}function ym(i,t,e,n){let r=Array.from(e.subarray(0,zS),h=>i.pixel(h)),s=(h,u)=>u.filter(d=>ds(h,d,6,6)).length,o=[...t.entries()].filter(([,{center:h}])=>h>=0&&i.shows(i.pixel(h))).slice(0,DS),a=o.map(([,{center:h}])=>i.pixel(h)),l=[],c=([h])=>[-.5,.5].every(u=>i.shows([h.at[0]+u*h.width,h.at[1]+u*18]))&&!ds(h,[i.width,0],...GS)&&!a.some(u=>ds(h,u,4,4))&&!l.some(u=>ds(u,h.at,h.width+2,20));for(let[h,[u,{answer:d,portrait:f}]]of o.entries()){let g=`#${u} ${d}`,v=E=>XS(u,E,a[h]).filter(c),m=f&&h<US?v(`${g} \xB7 ${f.short}`):[],p=m.length?m:v(g),y=p.map(([E,w])=>w+VS*(s(E,r)+HS*s(E,n)));p.length&&l.push(p[y.indexOf(Math.min(...y))][0])}return l}var _m=300,[hr,qS]=[3,5];function Yu({islands:i}){return i.length>1||i[0]?.answer==="merged"}var _c=class{constructor(t,e,n){this.page=t;this.embedding=e;this.judged=n;let{viewer:r}=t,s=a=>r.errorNamed(a);[this.byIsland,this.byAnswer]=[s("island"),s("island_answer")];let o=r.values(s("misplacement"),e);this.misplaced=r.members(s("misplaced"),e,1).sort((a,l)=>o[l]-o[a])}page;embedding;judged;byIsland;byAnswer;misplaced;tags=[];crosses=[];get marksIslands(){return Yu(this.judged)}draw=t=>{let{islands:e,links:n}=this.judged,s=n.filter(c=>c.every(h=>e[h].center>=0)).map(c=>`M${c.map(h=>t.pixel(e[h].center)).join("L")}`),o=this.misplaced.map(c=>[c,t.pixel(c)]);this.crosses=o.filter(([,c])=>t.shows(c)).slice(0,_m);let a=`m${-hr},${-hr}l${2*hr},${2*hr}m0,${-2*hr}l${-2*hr},${2*hr}`,l=this.crosses.map(([,c])=>c);return this.tags=this.marksIslands?ym(t,e,this.page.renderer.order,l):[],[_t("path",{class:"together",d:s.join("")}),_t("path",{class:"crosses",d:l.map(c=>`M${c}${a}`).join("")}),_t("path",{class:"leaders",d:this.tags.map(({at:c,target:h})=>`M${c}L${h}`).join("")}),this.tags.map(({island:c,text:h,at:u,width:d})=>_t("g",{class:e[c].portrait?.suspect?"tag suspect":"tag",color:this.color(e[c].answer),transform:`translate(${u})`},_t("rect",{x:-d/2,y:-18/2,width:d,height:18,rx:18/2}),_t("text",{y:4},h)))]};clicked=([t,e],n)=>{let{viewer:r}=this.page,s=this.tags.find(l=>ds(l,[t,e])),o=this.crosses.find(([,l])=>Math.hypot(l[0]-t,l[1]-e)<=qS);if(!s&&o)return[o[0]];if(!this.marksIslands)return null;let a=s?.island??r.values(this.byIsland,this.embedding)[n??-1];return a>=0?r.members(this.byIsland,this.embedding,a):null};answerKey(){let{viewer:t}=this.page,e=t.values(this.byAnswer,this.embedding).some(Number.isNaN);return[this.scale.names.map((r,s)=>this.judged.islands.some(a=>a.answer===r)&&fs(lr(this.color(r)),r,()=>t.selectClass(this.byAnswer,s))),e&&fs(lr(t.payload.missingColor),"on no island")]}markKey(){let{islands:t,links:e,misplaced:n}=this.judged,r=Math.min(_m,this.misplaced.length),s=r<n?` (up to ${re(r)} are marked)`:"",o=()=>this.page.store.select(this.misplaced);return[t.some(({portrait:a})=>a?.suspect)&&fs(A("span",{class:"suspect-sign"}),"may be an artefact"),e.length>0&&fs(A("span",{class:"stroke together"}),"belong together"),n?fs(A("b",{},"\xD7"),ue(n,"misplaced point")+s,o):fs(null,"no misplaced points")]}get scale(){return this.page.report.colorings[this.byAnswer].scale}color(t){return this.scale.colors[this.scale.names.indexOf(t)]}};function fs(i,t,e){return e?Bt([i,t],e,{class:"entry",title:"Select these points"}):A("span",{class:"entry"},i,t)}function Zu({viewer:i,store:t}){let{selection:e,embedding:n}=t.state,r=i.errorNamed("island");if(r===null||e.length<2)return null;let s=i.values(r,n),o=s[e[0]];return e.every(l=>s[l]===o)&&i.members(r,n,o).length===e.length?o:null}function $S({viewer:i,store:t,atlas:e,report:n},r){let s=n.shown.flatMap(a=>"texts"in a?a.texts[r]:[])[0],o=i.pointName(r);return Bt(e?.picture(r)??(s||o),()=>t.select([r]),{class:"link",title:o})}function YS(i){let t=Zu(i),e=i.report.readings[i.store.state.embedding].judged?.islands[t??-1];if(!e?.portrait)return null;let{name:n,suspicion:r,remark:s,traits:o,examples:a,key:l}=e.portrait,c=o.map(([u,d])=>[u,d.map((f,g)=>[A("span",{},g<d.length-1?`${f},`:f)," "])]),h=["Typical",A("div",{class:"examples"},a.map(u=>$S(i,u)))];return[A("span",{class:"eyebrow"},`Island ${t}`),A("strong",{},n),r&&A("p",{class:"caution"},r),s&&A("p",{},s),Me(a.length?[...c,h]:c),l&&A("p",{class:"note"},l)]}function bm(i){let t=A("div",{class:"portrait","aria-live":"polite"}),e=()=>Mt(t,YS(i));return i.store.watch(["embedding","selection"],e),i.viewer.atlas().then(e),t}var ZS=3,KS=.01;function jS(i,t,e,n){let{embedding:r,selection:s}=i.store.state,o=i.values(t,r),a=new Set(Array.from(s,d=>o[d])),l=new Map;for(let d of e){let f=l.get(o[d])??{point:d,count:0};f.count++,l.set(o[d],f)}let c=d=>{let[f,g]=[o[d],i.valueText(t,r,d)],v=t===i.payload.labels;return Number.isNaN(f)?v?"unlabelled points":"points on no island":(a.has(f)?"the rest of ":"")+(v?`"${g}"`:`island ${g}`)},h=[...l.values()].sort((d,f)=>f.count-d.count),u=h.filter(({count:d},f)=>f===0||f<ZS&&d>=KS*n).map(({point:d,count:f})=>`${c(d)} (${Uo(f/n)})`);return pr(u.length<h.length?[...u,"elsewhere"]:u)}function Ku(i,t){let{embeddings:e,colorings:n,count:r,total:s}=i.payload,{embedding:o,selection:a}=i.store.state,{neighbors:l}=e[o],c=Hu(i,o);if(!l||!c)return"This result has no lists of neighbours.";let{listed:h,outside:u}=c;if(!h)return"None of their neighbours in the data is in this page's sample.";let d=r<s?" that are in this page's sample":"",f=`their ${l.k>1?`${l.k} `:""}nearest neighbours in the data${d}`,g=`chance is ${Uo((a.length-1)/(r-1))}`;if(!u.length)return`All of ${f} are in the selection; ${g}.`;let v=`Of ${f}, ${Uo(1-u.length/h)} are in the selection; ${g}.`,m=t.filter(p=>p!==null&&n[p].scale.kind==="classes").map(p=>jS(i,p,u,h));return m.length?`${v} The others lead to ${m.join("; by label, to ")}.`:v}function JS({viewer:i,store:t}){let{selection:e,embedding:n}=t.state,[r]=e,s=i.neighbors(r,n),o=[...i.identity(r),...i.placeFacts(r,n)];return[A("p",{},A("strong",{},i.pointName(r)),o.map(a=>` \xB7 ${a.join(": ")}`)),s&&A("p",{class:"legend"},"Its neighbours:",mi(s))]}function QS(i,t){let{viewer:e,store:n,report:r}=i,{selection:s,embedding:o}=n.state,a=t&&e.errorNamed("island"),l=Zu(i),c=us(e,o);if(!t||l===null){let m=Ku(e,[a,r.labels]);return A("p",{},A("strong",{},`${ue(s.length,"point")}.`),` ${m} `,c)}let{answer:h,points:u,portrait:d,evidence:f}=t[l],g=h==="whole"?"is the main island":`is ${h}`,v=ue(u,"point")+(d?`, "${d.name}"`:"");return[A("p",{},A("strong",{},`Island ${l} ${g}`),` (${v}). ${f}`),A("p",{class:"note"},Ku(e,[a])," ",c)]}function Mm({report:i,store:t}){let{judged:e}=i.readings[t.state.embedding];return e&&Yu(e)?e.islands:null}function Sm(i){return i.store.state.selection.length===1?JS(i):QS(i,Mm(i))}function wm(i){if(i.store.state.selection.length)return Sm(i);let e=`${Mm(i)?"Choose an island to see what it is":"Choose a point for its neighbours"}, or draw around points to see how they hang together with the rest.`;return A("p",{class:"note screen-only"},e)}function bc(i){let{store:t,report:e}=i,n=A("div",{class:"reply screen-only"});return i.follow(n,["embedding","selection"],()=>{let{selection:r,embedding:s}=t.state,o="Draw around points to see where their neighbours in the data are.";if(!r.length)return A("p",{class:"note"},o);let a=A("span",{class:"subject"},`In ${e.embeddings[s].name}:`);return[e.embeddings.length>1&&a,Sm(i)]}),n}var[tw,ew]=[640,2400];function ei(i,t,e){return Bt("Save",()=>iw(i,t,e),{class:"quiet save",title:"Save as PNG, with its title and legend","aria-label":`Save ${t}`})}function nw({redraws:i},t){let{body:e}=t(),{offsetWidth:n,offsetHeight:r,style:s}=e,o=Math.max(tw,n),a=Math.max(2,ew/o);s.width=`${o}px`,e.matches(".quality")||(s.height=`${Math.round(r*o/n)}px`),i.drawNow(e,a);let l={...t(),made:Gi(e),scale:a};return s.width=s.height="",i.drawNow(e),l}async function iw(i,t,e){let{title:n,variant:r,details:s,body:o,legend:a,made:l,scale:c}=nw(i,e),h=A("div",{class:"veridim sheet"},A("h2",{},n),A("p",{class:"note"},[i.report.title,...s].filter(Boolean).join(" \xB7 ")),l,A("div",{class:"legend"},a()));o.closest(".report")?.append(h);let{left:u,top:d,width:f,height:g}=h.getBoundingClientRect(),v=A("canvas",{width:Math.ceil(f*c),height:Math.ceil(g*c)}),m=Object.assign(v.getContext("2d"),{fillStyle:"#fff"});m.fillRect(0,0,v.width,v.height),m.scale(c,c);for(let x of h.querySelectorAll("canvas")){let M=x.getBoundingClientRect();m.drawImage(x,M.left-u,M.top-d,M.width,M.height),x.style.visibility="hidden"}let p=_t("foreignObject",{width:f,height:g},A("style",{},bd(o)),h),E=new XMLSerializer().serializeToString(_t("svg",{width:f,height:g},p)).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu," "),w=A("img",{src:`data:image/svg+xml,${encodeURIComponent(E)}`});await w.decode(),m.drawImage(w,0,0,f,g);let _=[i.report.title,t.replace(/^the /i,""),...r].filter(Boolean).join(" ").match(/[\p{L}\p{N}]+/gu)?.join("-")??"veridim";v.toBlob(x=>x&&Ao(x,`${_}.png`))}var yo="#5b6270",ps="#d55e00",rw=6.8,Mc={left:28,right:12,top:10,bottom:40};function Oi(i){let t=i.filter(s=>s!==null),[e,n]=t.length?[Math.min(...t),Math.max(...t)]:[0,1],r=.06*(n-e)||.05*Math.abs(n)||.5;return[e-r,n+r]}function Em({range:i,logarithmic:t},e,n){let r=t?Math.log:Number,[s,o]=i.map(a=>r(a));return a=>e+(r(a)-s)/(o-s||1)*(n-e)}function Tm(i,t){let[e,n]=[Math.min(...i.range),Math.max(...i.range)],r=()=>mo(Math.log10(e),Math.log10(n),t).filter(Number.isInteger),s=()=>i.logarithmic?r().map(o=>10**o):mo(e,n,t);return i.ticks??s().map(o=>[o,se(o,5)])}function On(i,t,e,n){let[r,s]=[i.clientWidth-Mc.right,i.clientHeight-Mc.bottom],o=Tm(e,5),a=Mc.left+rw*Math.max(3,...o.map(([,f])=>f.length)),{top:l}=Mc,[c,h]=[Em(t,a,r),Em(e,s,l)],u=(f,g)=>_t("text",{"text-anchor":"middle",...f},g),d=_t("svg",{class:"chart",height:i.clientHeight,role:"img","aria-label":`${e.title} against ${t.title}`},o.map(([f,g])=>[_t("line",{class:"grid",x1:a,x2:r,y1:h(f),y2:h(f)}),u({x:a-6,y:h(f)+4,"text-anchor":"end"},g)]),Tm(t,Math.max(2,(r-a)/70)).map(([f,g])=>[_t("line",{class:"axis",x1:c(f),x2:c(f),y1:s,y2:s+4}),u({x:c(f),y:s+17},g)]),_t("line",{class:"axis",x1:a,x2:r,y1:s,y2:s}),u({class:"title",x:(a+r)/2,y:s+35},t.title),u({class:"title",transform:`translate(11,${(l+s)/2}) rotate(-90)`},e.title),n(c,h));return Mt(i,d),d}function ms(i,t,e,n=0){let r=yi(i,t)[n];return Qp(e,s=>Math.abs(s-r))}function Sc([i,t],e){return Array.from({length:e},(n,r)=>i+(t-i)*(r+.5)/e)}function ni(i,t){return _t("polyline",{points:i.join(" "),fill:"none","stroke-linejoin":"round",...t})}function Fn(i,t){return A("span",{class:"entry"},lr(i),t)}function ju(i,t){let{title:e,guide:n,follows:r,draw:s,controls:o,ofEmbedding:a=!1}=t,l=A("div",{class:"plot"}),c=A("div",{class:"legend"}),h=i.redraws.add(l,()=>{let d=s(Mt(l));d===!1&&Mt(l,A("p",{class:"note"},"Not computed for this choice.")),Mt(c,d)});return i.store.watch(r,h),Ju(i,e,n,()=>{let{embedding:d,measure:f,selection:g}=i.store.state,v=[r.includes("embedding")&&i.report.embeddings[d].name,r.includes("measure")&&i.report.measures[f].key],m=[a&&i.report.embeddings[d].name,r.includes("selection")&&g.length>0&&`${ue(g.length,"point")} selected`];return{title:e,variant:v,details:m,body:l,legend:()=>[...Gi(c).childNodes]}},[l,c,o])}function Ju(i,t,e,n,r){let s=[ei(i,t,n),A("strong",{},t),A("span",{class:"note"},e)];return A("figure",{"data-name":t},A("figcaption",{},s),r)}function sw(i,t,e){let n=Array(t).fill(0);for(let r of e)n[i[r]]++;return n}function Am({report:i,store:t,tooltip:e}){return{title:"Density",guide:"How crowded the points are. Drag across it to select by density in the picture.",follows:["embedding","selection"],draw:r=>{let s=i.diagnostics[t.state.embedding].density;if(!s)return!1;let{bins:o,range:a,label:l}=s,{selection:c}=t.state,[h,u]=[be(s.data),be(s.shown)],d=[h,u].map(_=>sw(_,o,c.length?c:_.keys())),f=_=>a[0]+(a[1]-a[0])*_/o,g={title:c.length?"selected points":"points",range:[0,1.05*Math.max(5,...d.flat())]},v=_t("rect",{class:"lasso"}),m=[],p=On(r,{title:l,range:a},g,(_,x)=>(m=Array.from({length:o+1},(P,C)=>_(f(C))),v.setAttribute("height",String(x(0))),[d.map((P,C)=>{let U=P.flatMap((F,z)=>[z,z+1].map(G=>[m[G],x(F)])),L=[yo,ps][C],N={stroke:L,fill:L,"fill-opacity":.16,"stroke-width":1.3};return ni([[m[0],x(0)],...U,[m[o],x(0)]],N)}),v])),y=null,E=Sc([m[0],m[o]],o),w=_=>ms(p,_,E);e.attach(p,_=>{let x=w(_);return Me([["density",`${se(f(x))} to ${se(f(x+1))}`],["points in the data",re(d[0][x])],["points in the picture",re(d[1][x])]])});let T=(_,x)=>[_,w(x)].sort((M,P)=>M-P);return p.classList.add("brushable"),p.addEventListener("pointerdown",_=>{p.setPointerCapture(_.pointerId),y=w(_)}),p.addEventListener("pointermove",_=>{if(y===null)return;let[x,M]=T(y,_);v.setAttribute("x",String(m[x])),v.setAttribute("width",String(m[M+1]-m[x]))}),p.addEventListener("pointerup",_=>{if(y===null)return;let[x,M]=T(y,_);y=null,!(x===M&&_.pointerType==="touch")&&t.select([...u.keys()].filter(P=>u[P]>=x&&u[P]<=M))}),p.addEventListener("pointercancel",()=>{y=null,v.removeAttribute("width")}),[Fn(yo,"data"),Fn(ps,"picture")]},ofEmbedding:!0}}var ow=30;function Cm(i){return i?`${se(i[0])} to ${se(i[1])}`:"absent"}function aw({data:i,shown:t},e,n){let[r,s]=i??t,o=[(r+s)/2,(r+s)/2],a=[i??o,t??o].map(l=>[e(l[0]),n(l[1])]);return _t("g",{class:t?"match choice":"match"},ni(a,{}),i&&_t("circle",{cx:a[0][0],cy:a[0][1],r:3.2,fill:"#fff",stroke:yo}),t&&_t("circle",{class:"shown",cx:a[1][0],cy:a[1][1],r:3.5,fill:ps}))}function Rm({report:i,store:t,tooltip:e}){let n=()=>i.diagnostics[t.state.embedding].diagram,r=[],s=h=>{for(let[u,d]of r.entries())d.classList.toggle("chosen",u===h);a.value=String(h)},o=h=>{let{members:u,matches:d}=n()??{};u&&d?.[h]&&t.select(be(u).subarray(...d[h].span)),s(h)},{select:a,element:l}=He("Pair",[],o);return t.watch(["selection"],()=>s(-1)),{title:"Persistence diagrams",guide:"Each valley that persistence compares, joined to its match. Long joins are errors. Choose one to see its points.",follows:["embedding"],draw:h=>{let{matches:u=[],total:d=0}=n()??{},f=[...u.entries()].filter(([,{shown:v}])=>v).slice(0,ow);if(Mt(a,A("option",{value:-1},"choose one\u2026"),f.map(([v,{cost:m,span:p}])=>A("option",{value:v},`cost ${se(m,2)}, ${ue(p[1]-p[0],"point")}`))),!n())return!1;let g=Oi(u.flatMap(({data:v,shown:m})=>[...v??[],...m??[]]));return On(h,{title:"birth",range:g},{title:"death",range:g},(v,m)=>{r=u.map((y,E)=>{let w=aw(y,v,m);return y.shown&&w.addEventListener("click",()=>o(E)),e.attach(w,()=>Me([["in the data",Cm(y.data)],["in the picture",Cm(y.shown)],["cost",se(y.cost)]]))});let p=g.map(y=>[v(y),m(y)]);return[ni(p,{class:"axis"}),r.toReversed()]}),[A("span",{class:"entry"},A("span",{class:"swatch hollow"}),"data"),Fn(ps,"picture"),d>u.length&&A("em",{},`the ${u.length} costliest of ${re(d)} matches`)]},ofEmbedding:!0,controls:A("div",{class:"controls screen-only"},l)}}function lw({sample:i,side:t},e){if(!i||!e.length)return null;let[n,r,s]=[new Set(e),be(i.pairs),new Float32Array(t*t)];for(let[o,a]of be(i.cells).entries())(n.has(r[2*o])||n.has(r[2*o+1]))&&s[a]++;return s}function Pm(i,t,e){let{diagnostics:n,heatColors:r}=i.report;return s=>{let o=n[i.store.state.embedding][t];if(!o)return!1;let a=n.flatMap(p=>p[t]?[be(p[t].counts)]:[]),l=lw(o,i.store.state.selection),c=Math.max(1,...(l?[l]:a).map(p=>Math.max(...p))),h={kind:"ramp",low:0,high:Math.sqrt(c),colors:r,ends:null,clipped:[!1,!1]},u=l??be(o.counts),d=new ImageData(o.side,o.side);d.data.set(Oo(h,u.map(Math.sqrt),"#ffffff"));let f=A("canvas",{width:o.side,height:o.side});f.getContext("2d",{willReadFrequently:!0})?.putImageData(d,0,0);let g={title:`${e} in the data`,range:o.x},v={title:`${e} in the picture`,range:o.y},m=On(s,g,v,(p,y)=>{let[E,w]=[p(o.x[1])-p(o.x[0]),y(o.y[0])-y(o.y[1])],T=`translate(${p(o.x[0])},${y(o.y[0])}) scale(1,-1)`,_=f.toDataURL(),x=_t("image",{href:_,width:E,height:w,transform:T,preserveAspectRatio:"none"});return i.tooltip.attach(x,M=>{let[P,C]=[o.x,o.y].map(N=>Sc(N,o.side)),[U,L]=[P.map(p),C.map(y)].map((N,F)=>ms(m,M,N,F));return Me([[g.title,`about ${se(P[U])}`],[v.title,`about ${se(C[L])}`],["pairs",re(u[L*o.side+U])]])})});return[Vu({...h,high:c}),A("em",{},`pairs${l?" with a selected point":""}, \u221A scale`)]}}function Im(i){return{title:"Co-ranking matrix",guide:"Faithful ranks lie on the diagonal. Below it are points drawn too near; above it, too far.",follows:["embedding"],draw:Pm(i,"coranking","rank"),ofEmbedding:!0}}function Lm(i){return{title:"Shepard diagram",guide:"The distances of a sample of pairs. A thin, straight line means that distances can be read.",follows:["embedding","selection"],draw:Pm(i,"shepard","distance"),ofEmbedding:!0}}var cw=1e-12,_o={higher:"Higher is better.",lower:"Lower is better.",zero:"Nearer to zero is better."};function wc({key:i,direction:t}){return`${ae(i)} (${_o[t].toLowerCase().slice(0,-1)})`}function Fi(i){let t=Math.abs(i??0);return i===null||t>=1e3||t>cw&&t<.002?se(i):Wi(t<100?".3f":".1f")(i)}function Ec({text:i,estimated:t}){return t?`\u2248 ${i}`:i}function ur({interval:i}){let t=i?.filter(e=>e!==null)??[];return t.length===2?t:[]}function Nm({sides:[i,t]}){return t?`+${i} / \u2212${t}`:i&&`\xB1 ${i}`}function gs(i){let t=[[i.estimated?"estimate":"score",i.text]],e=ur(i).map(n=>Fi(n));return e.length&&t.push(["95% interval",e.join(" to ")]),[...t,["chance",Fi(i.chance)]]}var hw=8;function Dm({report:i,store:t,tooltip:e}){let n=i.diagnostics.flatMap(({curve:c},h)=>c?{...c,embedding:h}:[]),r=i.embeddings.length<=hw,s=c=>c===t.state.embedding,o=c=>r?i.seriesColors[c]:s(c)?i.seriesColors[0]:i.missingColor;return{title:"R_NX curves",guide:"Neighbours kept at every scale, from the nearest to all: 1 is perfect and 0 is chance.",follows:["embedding"],draw:c=>{let h=Math.min(0,...n.flatMap(({values:m})=>m.filter(p=>p!==null))),u=[1,Math.max(2,...n.flatMap(({K:m})=>m))],d=n.toSorted((m,p)=>Number(s(m.embedding))-Number(s(p.embedding))),f=Number,g=On(c,{title:"neighbourhood size K",range:u,logarithmic:!0},{title:"R_NX",range:[h,1]},(m,p)=>(f=m,d.map(({K:y,values:E,embedding:w})=>{let T=E.flatMap((M,P)=>M===null?[]:[[m(y[P]),p(M)]]),_={stroke:o(w),"stroke-width":s(w)?3:1.5},x=ni(T,_);return x.addEventListener("click",()=>t.set({embedding:w})),x}))),v=n.filter(({embedding:m})=>r||s(m));return e.attach(g,m=>Me(v.map(({K:p,values:y,embedding:E})=>{let w=ms(g,m,p.map(f));return[i.embeddings[E].name,`${Fi(y[w])} at K = ${p[w]}`]}))),[v.map(({embedding:m})=>Fn(o(m),i.embeddings[m].name)),!r&&Fn(i.missingColor,"the others")]}}}function Um(i,{parameter:t,lines:e,logarithmic:n}){let{report:r,store:s,tooltip:o}=i,a=h=>i.seriesColor(h),l=h=>{let u=r.measures[s.state.measure],d=e.map(({values:m,embeddings:p})=>p.flatMap((y,E)=>{let w=i.embeddingNamed(y),T=r.embeddings[w].scores[u.key];return T.value===null?[]:{name:y,embedding:w,score:T,at:m[E],value:T.value}})),f=[...new Set(e.flatMap(({values:m})=>m))],g={title:t,logarithmic:n,range:n?Oi(f.map(Math.log)).map(Math.exp):Oi(f),ticks:f.length>8?void 0:f.map(m=>[m,se(m)])},v=Oi(d.flat().flatMap(({score:m})=>[m.value,...ur(m)]));return On(h,g,{title:wc(u),range:v},(m,p)=>d.map((y,E)=>[ni(y.map(({at:w,value:T})=>[m(w),p(T)]),{stroke:a(E),"stroke-width":1.5}),y.map(({name:w,embedding:T,score:_,at:x,value:M})=>{let[P,C]=ur(_),U=_t("g",{class:"choice",fill:a(E),stroke:a(E)},C!==void 0&&_t("path",{d:`M${m(x)},${p(P)}V${p(C)}`}),_t("circle",{cx:m(x),cy:p(M),r:T===s.state.embedding?5.5:3.5}));return U.addEventListener("click",()=>s.set({embedding:T})),o.attach(U,()=>[A("strong",{},w),Me(gs(_))])})])),e.map(({name:m},p)=>Fn(a(p),m))};return{title:`Score against ${t}`,guide:"Each dot is one setting; a bar is its 95% interval.",follows:["measure","embedding"],draw:l}}var uw=["least","lower quartile","median","upper quartile","most"];function dw(i,t,e){let n=e.map((r,s)=>[s>0&&", ",Bt(ae(r),()=>i.chooseMeasure(r),{class:"link"})]);return A("p",{class:"note"},`This trial does not cover ${ae(t)}. It covers `,n,".")}function Om(i,{title:t,levels:e,boxes:n}){let{report:r,store:s,tooltip:o}=i,a=h=>i.seriesColor(i.embeddingNamed(h)),l=h=>{let u=r.measures[s.state.measure];if(!(u.key in n))return Mt(h,dw(i,u.key,Object.keys(n))),null;let d=Object.entries(n[u.key]),f=e.map((v,m)=>[m,v]),g=Oi(d.flatMap(([,v])=>v.flat()));return On(h,{title:t,range:[-.5,e.length-.5],ticks:f},{title:wc(u),range:g},(v,m)=>{let p=Math.min(16,.8*(v(1)-v(0))/d.length),y=Math.max(1,.38*p);return d.map(([E,w],T)=>{let _=P=>v(P)+(T-(d.length-1)/2)*p,x=w.flatMap((P,C)=>P?[[_(C),m(P[2])]]:[]),M=w.map((P,C)=>{if(!P)return null;let[U,L,N,F,z]=P.map(m),G=_(C)-y,k=_t("g",{class:"box",stroke:a(E),fill:a(E)},_t("path",{d:`M${_(C)},${U}V${L}M${_(C)},${F}V${z}`}),_t("rect",{x:G,y:F,width:2*y,height:L-F,"fill-opacity":.25}),_t("path",{d:`M${G},${N}h${2*y}`,"stroke-width":2.5})),Y=P.map((W,K)=>[uw[K],Fi(W)]);return o.attach(k,()=>[A("strong",{},E),Me(Y)])});return[ni(x,{stroke:a(E),opacity:.6}),M]})}),d.map(([v])=>Fn(a(v),v))};return{title:`Stability: ${t.split(",")[0]}`,guide:"Where lines cross, the order changes. Boxes show quartiles and range over repeats.",follows:["measure"],draw:l}}var fw=new Intl.Collator("en",{numeric:!0});function pw({numeric:i,key:t},e,n,r){let s=Array.from({length:n},(l,c)=>t(c)),o=(l,c)=>{let[h,u]=[s[l],s[c]];return h===null||u===null?+(h===null)-+(u===null):(e?-1:1)*(i?Number(h)-Number(u):fw.compare(String(h),String(u)))},a=[];for(let l=0;l<n;l++)l>=2*r&&o(l,a[r-1])>=0||a.push(l)===2*r&&(a=a.sort(o).slice(0,r));return a.sort(o).slice(0,r)}function bo(i,t,e,{foot:n,sortedBy:r,most:s=e}={}){let o=A("tbody"),a=h=>Mt(o,h.map(u=>A("tr",{},t.map(({cell:d})=>d(u))))),l=h=>{let u=c[h],d=u.ariaSort?u.ariaSort==="ascending":t[h].descending;for(let f of c)f.ariaSort=null;u.ariaSort=d?"descending":"ascending",a(pw(t[h],d??!1,e,s))},c=t.map(({title:h,numeric:u,chosen:d},f)=>A("th",{scope:"col",class:u&&"number"},Bt(h,()=>{l(f),d?.()})));return r===void 0?a([...Array(s).keys()]):l(r),A("div",{class:"scroller",tabindex:0,role:"region","aria-label":i},A("table",{},A("thead",{},A("tr",{},c)),o,n&&A("tfoot",{},n)))}function dr(i,{columns:t,rows:e},n=new Map,r){let s=t.map((o,a)=>{let l=e.every(u=>u[a]===null||typeof u[a]=="number"),c=e.some(u=>typeof u[a]=="number"&&!Number.isInteger(u[a])),h=u=>typeof u=="boolean"?u?"yes":"no":typeof u=="string"?u:r&&c&&u!==null?u.toFixed(r):se(u);return{title:ae(o),numeric:l,key:u=>typeof e[u][a]=="boolean"?h(e[u][a]):e[u][a],cell:u=>A("td",{class:l&&"number"},n.get(o)?.(u)??sn(h(e[u][a])))}});return bo(i,s,e.length)}var mw="A group in one piece, at size 1, is shown whole and as wide as it should be. ";function gw({columns:i,rows:t}){let e=[...i.keys()].sort((n,r)=>+(i[r]==="group")-+(i[n]==="group"));return{columns:e.map(n=>i[n]),rows:t.map(n=>e.map(r=>n[r]))}}function Fm(i,t){let{report:e,viewer:n,store:r}=i,s=(h,u)=>String(t.rows[h][t.columns.indexOf(u)]),o=h=>{let{scale:u}=e.colorings[h];return u.kind==="classes"?u.names:[]},a=[e.labels??0,...[...e.colorings.keys()].reverse()].find(h=>t.rows.every((u,d)=>o(h).includes(s(d,"group")))),l=h=>{if(a===void 0)return null;let u=()=>{r.set({embedding:Math.max(0,i.embeddingNamed(s(h,"embedding")))}),n.selectClass(a,o(a).indexOf(s(h,"group")))};return Bt(sn(s(h,"group")),u,{class:"link"})},c=[["pieces","size"].every(h=>t.columns.includes(h))&&mw,a!==void 0&&A("span",{class:"screen-only"},"Choose a group to select its points.")];return A("div",{id:"groups"},A("h3",{tabindex:-1},"Groups"),A("p",{class:"note"},c),dr("Groups",gw(t),new Map([["group",l]]),2))}function Bm({embeddings:i}){let t=new Map;for(let[e,{reference:n}]of i.entries())t.set(n,[...t.get(n)??[],e]);return t}function Tc({embeddings:i},t){return i.filter(({reference:e})=>e===i[t].reference).length>1}var xw=.618033988749895,km=new WeakMap,xs=[[0,1],[0,2],[1,2]];function Ac(i,t){let[e,n]=xs[i];return`axes ${e+1} and ${n+1} of ${t}`}function Bi(i,t,e=0){let n=i.positions(t),r=km.get(n)??[];if(km.set(n,r),!r[e]){let[s,o]=xs[e],a=i.payload.embeddings[t].dims===1,l=new Float32Array(2*i.payload.count);for(let c=0;2*c<l.length;c++)l[2*c]=n[3*c+s],l[2*c+1]=a?.4*(c*c*xw%1):n[3*c+o];r[e]={xy:l,box:Mo(l)}}return r[e]}function zm(i){let t=Float64Array.from({length:2*i[0].length},(h,u)=>i[u%2][u>>1]),e=Mo(t),n=[e.left,e.bottom],r=[e.right-e.left||1,e.top-e.bottom||1],s=Math.max(...r),o=s<8*Math.min(...r),a=o?[s,s]:r,l=Float32Array.from(t,(h,u)=>(h-n[u%2])/a[u%2]),c=(h,u)=>n[h]+u*a[h];return{xy:l,box:Mo(l),solid:o,equal:o,valueAt:c}}function Mo(i,t){let[e,n,r,s]=[1/0,-1/0,1/0,-1/0];for(let o=0,a=t?.length??i.length/2;o<a;o++){let l=2*(t?t[o]:o),c=i[l],h=i[l+1];c<e&&(e=c),c>n&&(n=c),h<r&&(r=h),h>s&&(s=h)}return{left:e,right:n,bottom:r,top:s}}var vs=class{constructor(t,e=1,n=1){this.plane=t;this.width=e;this.height=n;this.center=Qu(t.box)}plane;width;height;zoom=1;center;get pose(){return[this.zoom,...this.center]}set pose([t,e,n]){this.zoom=Math.max(1,Math.min(1e5,t)),this.center=[e,n]}get moved(){return String(this.pose)!==String([1,...Qu(this.plane.box)])}get scale(){return this.zoom*this.fitting(this.plane.box)}fitting({left:t,right:e,bottom:n,top:r}){let s=Math.min(28,.12*Math.min(this.width,this.height)),o=Math.min((this.width-s)/(e-t),(this.height-s)/(r-n));return Math.min(o,1e12)}get transform(){let[t,e]=[2*this.scale/this.width,2*this.scale/this.height];return[t,e,-t*this.center[0],-e*this.center[1]]}dotSize(t){let{left:e,right:n,bottom:r,top:s}=this.plane.box,o=Math.max((n-e)*(s-r)*this.scale**2,this.width*this.height/4),a=Math.sqrt(o/t);return Math.max(1.5,Math.min((this.plane.solid?1.25:.52)*a,this.width/30,7))}pixel(t){let{scale:e,center:n,plane:r}=this;return[this.width/2+(r.xy[2*t]-n[0])*e,this.height/2-(r.xy[2*t+1]-n[1])*e]}shows([t,e]){return t>=0&&t<this.width&&e>=0&&e<this.height}get shown(){let[[t,e],[n,r]]=[this.place([0,0]),this.place([this.width,this.height])];return{left:t,right:n,bottom:r,top:e}}place([t,e]){let{scale:n,center:r}=this;return[r[0]+(t-this.width/2)/n,r[1]-(e-this.height/2)/n]}pan(t,e){this.center=this.place([this.width/2-t,this.height/2-e])}zoomBy(t,e=[this.width/2,this.height/2]){let[n,r]=[e[0]-this.width/2,e[1]-this.height/2];this.pan(-n,-r),this.zoom=Math.max(1,Math.min(1e5,this.zoom*t)),this.pan(n,r),this.zoom===1&&this.frame(this.plane.box)}frame(t){t.left<=t.right&&t.bottom<=t.top&&(this.center=Qu(t),this.zoom=Math.max(1,Math.min(1e3,.8*this.fitting(t)/this.fitting(this.plane.box))))}pick(t,e){let[n,r]=this.place(t),{xy:s}=this.plane,o=null,a=(e/this.scale)**2;for(let l=0;l<s.length;l+=2){let c=(s[l]-n)**2+(s[l+1]-r)**2;c<a&&([o,a]=[l/2,c])}return o}enclosed(t){let e=t.map(f=>this.place(f)),[n,r]=[0,1].map(f=>Float64Array.from(e,g=>g[f])),{left:s,right:o,bottom:a,top:l}=this.shown,[c,h]=[Math.max(a,Math.min(...r)),Math.min(l,Math.max(...r))],{xy:u}=this.plane,d=[];for(let f=0;f<u.length;f+=2){let g=u[f],v=u[f+1];if(v<c||v>h||g<s||g>o)continue;let m=!1;for(let p=0,y=n.length-1;p<n.length;y=p++)r[p]>v!=r[y]>v&&g<n[p]+(n[y]-n[p])*(v-r[p])/(r[y]-r[p])&&(m=!m);m&&d.push(f/2)}return d}};function Qu({left:i,right:t,bottom:e,top:n}){return[(i+t)/2,(e+n)/2]}var vw=3e3;function td(i,t){return i.width=Math.max(1,Math.round(i.clientWidth*t)),i.height=Math.max(1,Math.round(i.clientHeight*t)),i.getContext("2d",{willReadFrequently:!0})}function Cc(i,{embedding:t,coloring:e=i.store.state.coloring},n,r,s=1/0){let o=(h,u)=>({points:h.length>s?h.subarray(0,s):h,size:r(Math.min(u,s))});if(!i.report.colorings[e].missing)return[o(n,n.length)];let a=i.viewer.values(e,t),[l,c]=[!0,!1].map(h=>n.filter(u=>Number.isNaN(a[u])===h));return[o(l,n.length),o(c,c.length)]}function Rc(i,t){let e=A("canvas",{class:"miniature","aria-hidden":"true"}),n=i.redraws.add(e,()=>{let r=new vs(Bi(i.viewer,t),e.clientWidth,e.clientHeight),{pixelRatio:s}=i.redraws;i.renderer.draw(td(e,s),{pixelRatio:s,xy:r.plane.xy,colors:i.colors(t),transform:r.transform,layers:Cc(i,{embedding:t},i.renderer.order,o=>r.dotSize(o),vw)})});return i.store.watch(["coloring"],n),e}var yw=4,Pc=40,Hm="Drag to lasso (Shift adds), click a point to see its neighbours, Ctrl + wheel to zoom, Alt + drag to pan. Keys: arrows pan, + \u2212 0 zoom, N and P step from the most distorted point, Enter selects all in view, Esc clears.";function Gm(i){let{surface:t,page:e}=i,n=[],r=!1,s=l=>yi(t,l),o=(l,c)=>t.addEventListener(l,h=>h.pointerType!=="touch"&&c(h)),a=()=>{n=[],i.trace(n)};o("pointerdown",l=>{l.button>1||(t.setPointerCapture(l.pointerId),r=i.tool==="pan"||l.altKey||l.button===1,n=[s(l)],ed(i,null,l))}),o("pointermove",l=>{let[c,h]=[s(l),n.at(-1)];if(!h)return ed(i,i.pick(c),l);Math.hypot(c[0]-h[0],c[1]-h[1])<yw||(n.push(c),r?i.move(u=>u.pan(c[0]-h[0],c[1]-h[1])):i.trace(n))}),o("pointerup",l=>{let c=l.shiftKey?e.store.state.selection:[];n.length===1?i.choose([...c,...i.clicked(n[0])]):n.length&&!r&&i.choose([...c,...i.camera.enclosed(n)]),a()}),o("pointercancel",a),o("pointerleave",l=>ed(i,null,l)),t.addEventListener("wheel",l=>{if(!l.ctrlKey&&!l.metaKey&&i.tool!=="pan"||!l.ctrlKey&&!l.metaKey&&l.deltaY>0&&i.camera.zoom===1)return;l.preventDefault();let c=Math.max(-40,Math.min(40,l.deltaY));i.move(h=>h.zoomBy(Math.exp(-c/120),s(l)))},{passive:!1}),t.addEventListener("keydown",l=>{let c=Wm[l.key.toLowerCase()];!c||l.ctrlKey||l.metaKey||l.altKey||(l.preventDefault(),l.stopPropagation(),c(i))})}var Wm={arrowleft:i=>i.move(t=>t.pan(Pc,0)),arrowright:i=>i.move(t=>t.pan(-Pc,0)),arrowup:i=>i.move(t=>t.pan(0,Pc)),arrowdown:i=>i.move(t=>t.pan(0,-Pc)),"+":i=>i.move(t=>t.zoomBy(1.4)),"=":i=>Wm["+"](i),"-":i=>i.move(t=>t.zoomBy(1/1.4)),0:i=>i.move(t=>t.zoomBy(0)),n:i=>Vm(i,1),p:i=>Vm(i,-1),enter:i=>{let{width:t,height:e}=i.camera,n=[0,1,2,3].map(r=>[r===1||r===2?t:0,r>1?e:0]);i.choose(i.camera.enclosed(n))}};function ed(i,t,e){i.page.store.set({hover:t}),i.describe(e,t)}function Vm(i,t){let{viewer:e,store:n}=i.page,r=e.byDistortion(i.subject.embedding),{selection:s}=n.state,o=s.length===1?r.indexOf(s[0])+t:0;i.choose([r[Math.max(0,Math.min(r.length-1,o))]])}var Ic=class{placed=[];side;constructor(t,e){let{width:n,height:r,zoom:s}=t,o=Math.round(Math.min(64,Math.max(22,Math.min(n,r)/15)*s**.3)),a=Math.ceil(n/o)+2,l=[],c=[-a,0,a].flatMap(h=>[h-1,h,h+1]);for(let h of e){let[u,d]=t.pixel(h);if(!t.shows([u,d]))continue;let f=(Math.floor(d/o)+1)*a+Math.floor(u/o)+1,g=v=>v&&Math.abs(v[0]-u)<o&&Math.abs(v[1]-d)<o;l[f]||c.some(v=>g(l[f+v]))||(l[f]=[u,d],this.placed.push({point:h,x:u,y:d}))}this.side=o}draw(t,e,n,r){let{side:s}=this;t.save(),t.scale(r,r),t.imageSmoothingQuality="medium";for(let{point:o,x:a,y:l}of this.placed){let[c,h]=[Math.round(a-s/2),Math.round(l-s/2)];t.fillStyle=`rgb(${n.subarray(4*o,4*o+3).join()})`,t.fillRect(c,h,s,s),e.draw(t,o,c+2,h+2,s-4)}t.restore()}pick([t,e]){let n=this.side/2;return this.placed.find(r=>Math.abs(r.x-t)<=n&&Math.abs(r.y-e)<=n)?.point}};var Xm=8,_w=200,bw=500,Mw=36,qm="Tap a point to see its neighbours. Draw around points to select them; rest the finger first, or start sideways, to keep the page still. Two fingers zoom and pan.",So=(i,t)=>Math.hypot(i[0]-t[0],i[1]-t[1]),nd=([i,t])=>[(i[0]+t[0])/2,(i[1]+t[1])/2];function $m(i){let{surface:t}=i,e=null,n=({targetTouches:a},{left:l,top:c})=>Array.from(a,({clientX:h,clientY:u})=>[h-l,u-c]),r=a=>{let l=t.getBoundingClientRect(),c=n(a,l);e={kind:c.length>1?"pinch":"tap",began:a.timeStamp,origin:l,path:c},i.trace([])},s=a=>{if(!e)return;let l=n(a,e.origin);if(e.kind==="tap"){if(So(l[0],e.path[0])<Xm)return;let[c,h]=[0,1].map(u=>Math.abs(l[0][u]-e.path[0][u]));e.kind=c>h||a.timeStamp-e.began>_w?i.tool:"scroll"}e.kind!=="scroll"&&a.cancelable&&a.preventDefault(),Sw(i,e,l)},o=a=>{e&&a.type==="touchend"&&ww(i,e,a),e=null,i.trace([])};t.addEventListener("touchstart",r,{passive:!0}),t.addEventListener("touchmove",s,{passive:!1}),t.addEventListener("touchend",o),t.addEventListener("touchcancel",o),t.addEventListener("contextmenu",a=>e&&a.preventDefault())}function Sw(i,t,e){let{kind:n,path:r}=t,s=(o,a)=>i.move(l=>l.pan(a[0]-o[0],a[1]-o[1]));if(n==="pinch"){s(nd(r),nd(e));let o=So(e[0],e[1])/So(r[0],r[1]);Number.isFinite(o)&&i.move(a=>a.zoomBy(o,nd(e))),t.path=e;return}n==="pan"&&s(r[r.length-1],e[0]),r.push(e[0]),n==="lasso"&&i.trace(r)}function ww(i,{kind:t,began:e,path:n,origin:r},s){if(t==="tap"){let[l]=s.changedTouches,c=i.clicked(yi(i.surface,l));s.timeStamp-e<bw&&i.choose(c),i.describe(l,c.length===1?c[0]:null);return}if(t==="scroll"&&i.tool==="lasso"&&Ew(n))scrollBy(0,i.surface.getBoundingClientRect().top-r.top);else if(t!=="lasso"||Ym(n)<2*Xm)return;let a=i.camera.enclosed(n);a.length&&i.choose(a)}function Ym(i){let t=[0,1].map(e=>i.map(n=>n[e]));return Math.min(...t.map(e=>Math.max(...e)-Math.min(...e)))}function Ew(i){let t=i.reduce((e,n,r)=>e+So(n,i[Math.max(0,r-1)]),0);return Ym(i)>Mw&&So(i[0],i[i.length-1])<t/2}var Tw=12,id={faded:[.9,.905,.915,.86],rim:[.357,.384,.44,1],hole:[1,1,1,1]},gi=class{constructor(t,e){this.page=t;this.subject=e;let n=_t("svg",{"aria-hidden":"true"},this.marks,this.links,this.ring,this.lasso);this.surface=A("div",{class:"surface",tabindex:0,role:"application","aria-describedby":"view-help"},this.canvas,n);let r=(o,a,l)=>Bt(o,()=>this.move(l),{title:a,"aria-label":a,tabindex:-1}),s=A("div",{class:"zoom screen-only"},r("+","Zoom in",o=>o.zoomBy(1.6)),r("\u2212","Zoom out",o=>o.zoomBy(1/1.6)),r("Fit","Show all",o=>o.zoomBy(0)));this.element=A("div",{class:"view"},this.surface,s),this.redraw=t.redraws.add(this.surface,()=>this.draw()),this.show(e),Gm(this),$m(this),t.zooms.push(()=>this.zoomToSelection()),t.store.watch(["coloring","selection","thumbnails"],this.redraw),t.store.watch(["hover"],()=>this.markHover()),t.viewer.atlas().then(o=>o&&this.redraw())}page;subject;element;surface;redraw;tool="lasso";canvas=A("canvas");marks=_t("g",{class:"marks"});links=_t("g",{class:"links"});ring=_t("circle",{class:"ring",r:7,visibility:"hidden"});lasso=_t("polygon",{class:"lasso"});viewing=null;pictures=null;get camera(){let t=this.subject.plane();return this.viewing?.plane!==t&&(this.viewing=new vs(t)),Object.assign(this.viewing,{width:this.surface.clientWidth,height:this.surface.clientHeight})}show(t){this.subject=t,this.surface.ariaLabel=`Picture of ${t.name}`,this.redraw()}move(t){t(this.camera),this.redraw(),this.page.address.update()}keepInAddress(t){let e=()=>this.viewing&&this.camera.moved?pc(this.camera.pose):"",n=r=>{let s=mc(r,3);this.move(o=>s?Object.assign(o,{pose:s}):o.zoomBy(0))};this.page.address.keep(`zoom.${t}`,e,n)}choose(t){this.page.store.set({embedding:this.subject.embedding}),this.page.store.select(t)}pick(t){return this.pictures?.pick(t)??this.camera.pick(t,Tw)}clicked(t){let e=this.pick(t);return this.subject.clicked?.(t,e)??(e===null?[]:[e])}describe(t,e){let{embedding:n,facts:r}=this.subject;this.page.describe(t,e,n,e===null?[]:r?.(e))}trace(t){this.lasso.setAttribute("points",t.join(" "))}zoomToSelection(){let[t,{pose:e}]=[this.camera,this.camera],{points:n}=this.page.viewer.lit(this.subject.embedding);return this.surface.clientWidth&&this.move(r=>r.frame(Mo(r.plane.xy,n))),()=>this.move(()=>Object.assign(t,{pose:e}))}draw(){let{page:t,camera:e,subject:n}=this,{embedding:r,coloring:s}=n,{points:o,near:a}=t.viewer.lit(r),{pixelRatio:l}=t.redraws,c=t.colors(r,s),{order:h}=t.renderer,u=p=>e.dotSize(p),d=p=>Math.max(u(h.length),Math.min(5.5,u(16*p))),f=dc(t.viewer,r),g=Math.max(3.5,d(f.length)),v=o.length?[{points:h,size:u(h.length),wash:id.faded},{points:f,size:g,wash:id.rim},{points:f,size:.6*g,wash:id.hole},...Cc(t,n,o,d)]:Cc(t,n,h,u),m=td(this.canvas,l);t.renderer.draw(m,{xy:e.plane.xy,colors:c,transform:e.transform,pixelRatio:l,layers:v}),this.pictures=null,t.atlas&&t.store.state.thumbnails&&s===void 0&&(this.pictures=new Ic(e,o.length?o:h),this.pictures.draw(m,t.atlas,c,l)),this.element.classList.toggle("moved",e.moved),Mt(this.marks,n.marks?.(e)),n.drawn?.(e),this.markSelected(e,a),this.markHover()}markSelected(t,e){let{selection:n}=this.page.store.state,r=l=>t.pixel(l).every(Number.isFinite);if(n.length!==1||!r(n[0])){Mt(this.links);return}let[s,o]=t.pixel(n[0]),a=["missing","false","kept"].map(l=>e?.[l].filter(r).map(c=>{let[h,u]=t.pixel(c);return _t("line",{class:l,stroke:bi[l],"data-point":c,x1:s,y1:o,x2:h,y2:u})}));Mt(this.links,_t("circle",{class:"ring selected",cx:s,cy:o,r:8}),a)}markHover(){let{hover:t,selection:e}=this.page.store.state,r=t===null||e.length===1&&e[0]===t?void 0:this.viewing?.pixel(t),s=r?.every(Number.isFinite);this.ring.setAttribute("visibility",s?"visible":"hidden"),s&&this.ring.setAttribute("transform",`translate(${r})`)}};function rd({viewer:i,store:t,report:e},n,r=t.state.coloring){let{selection:s}=t.state,{near:o}=i.lit(n),a=s.length===1?i.pointName(s[0]):ue(s.length,"point");return{variant:[Fe(e.colorings[r])],details:[e.count<e.total&&`a sample of ${ue(e.count,"point")}`,`coloured by ${Fe(e.colorings[r])}`,s.length>0&&`${a} selected`],legend:()=>[cr(i,r),o&&mi(o)]}}function ys({page:i,subject:t,element:e},n,r=[]){let{variant:s,details:o,legend:a}=rd(i,t.embedding,t.coloring);return{title:t.name,variant:[...n,...s],details:[...r,...o],body:e,legend:()=>[a(),us(i.viewer,t.embedding)]}}function Zm(i,t,e,n){let{page:r,subject:{name:s}}=i,a=vi("Enlarge",!1,h=>{c.classList.toggle("large",h),a.matches(":focus, :hover")&&(r.store.set({embedding:i.subject.embedding}),c.scrollIntoView({block:"nearest"}))},{class:"quiet","aria-label":`Enlarge ${s}`}),l=ei(r,s,n);r.address.keepToggle(`large.${s}`,a),i.keepInAddress(s);let c=A("figure",{class:"panel","data-name":s},A("figcaption",{},A("strong",{title:s},s),t,l,a),i.element,A("div",{class:"footer"},e));return{element:c,view:i}}function Km(i,t){let{name:e,dims:n}=i.report.embeddings[t],r=v=>({name:e,embedding:t,plane:()=>Bi(i.viewer,t,v)}),s=new gi(i,r(0)),o=xs.map((v,m)=>Ac(m,n)),a=n>2&&He(`Axes of ${e}`,o,v=>s.show(r(v))).select;a&&i.address.keepMenu(`axes.${e}`,a);let c=i.report.verdict.filter(({best:v})=>Tc(i.report,t)&&v.includes(e)).map(({purpose:v})=>A("span",{class:"badge",title:`Best, or tied for best, for ${ae(v)}`},ae(v))),h=A("span",{class:"summary"}),u=i.redraws.add(s.element,()=>{h.title=Aw(i,t),Mt(h,h.title)});i.store.watch(["selection","coloring"],u);let d=n===1&&"one axis, spread upwards",f=[h,a,d&&A("span",{},d)],g=()=>{let v=a&&o[a.selectedIndex];return ys(s,[v],[v,d])};return Zm(s,A("span",{class:"badges"},c),f,g)}function Aw({viewer:i,store:t,report:e},n){let{selection:r,coloring:s}=t.state,o=r.length===1&&i.neighbors(r[0],n);if(o)return`keeps ${o.keptCount} of this point's ${o.k} neighbours`;if(!r.length&&e.count<e.total)return"";let{group:a,scale:l}=e.colorings[s],c=a==="errors"&&l.kind==="ramp"?s:0,h=Fi(gm(i.values(c,n),r));return`${r.length?"selection: ":""}mean ${Fe(e.colorings[c])} ${h}`}function jm(i,t){let{report:e,viewer:n,store:r}=i,s=[...e.space??t.slice(0,2)],o=t.map(p=>e.colorings[p].label),a=A("span",{class:"ranges"}),l=p=>e.colorings[s[p]].label,c=null,h=()=>(c??=zm(s.map(p=>n.values(p,0))),m.classList.toggle("wide",c.box.right>1.5*c.box.top),c),u=({shown:p})=>{let{box:y,equal:E,valueAt:w}=h(),T=(x,M,P)=>{let C=[Math.max(p[M],y[M]),Math.min(p[P],y[P])],[U,L]=C[0]<=C[1]?C:[p[M],p[P]];return`${l(x)} ${Gd(w(x,U),w(x,L))}`},_=`${T(0,"left","right")}, ${T(1,"bottom","top")}`;a.textContent=E?_:`${_}, each on its own scale`},d=()=>({name:"Physical space",embedding:r.state.embedding,plane:h,facts:p=>s.map(y=>n.fact(y,0,p)),drawn:u}),f=new gi(i,d());r.watch(["embedding"],()=>f.show(d()));let g=["Across","Up"].map((p,y)=>{let{select:E,element:w}=He(p,o,T=>{s[y]=t[T],c=null,f.redraw()});return E.value=String(t.indexOf(s[y])),i.address.keepMenu(p.toLowerCase(),E),w}),v=()=>{let{name:p}=e.embeddings[r.state.embedding];return ys(f,[l(0),l(1),p],[a.textContent,`errors of ${p}`])},{element:m}=Zm(f,null,[g,i.embeddingMenu("Errors of"),a],v);return{element:m,view:f}}var Cw=[["coranking",Im],["curve",Dm],["shepard",Lm],["diagram",Rm],["density",Am]];function Rw(i){let t=()=>{let{embedding:s}=i.store.state,{name:o}=i.report.embeddings[s];return{name:o,embedding:s,plane:()=>Bi(i.viewer,s)}},e=new gi(i,t());i.store.watch(["embedding"],()=>e.show(t())),e.keepInAddress("diagnostics");let n="The chosen embedding, with what you select in these charts.",r=[e.element,cs(i.viewer),bc(i)];return Ju(i,"The picture",n,()=>ys(e,[e.subject.name]),r)}function Jm(i,t){return[A("div",{class:"controls"},i),A("div",{class:"charts"},t)]}function Qm(i){let{diagnostics:t,sweeps:e,groups:n}=i.report,s=Cw.filter(([a])=>t.some(l=>l[a])).map(([,a])=>ju(i,a(i))),o=[...e.map(a=>Um(i,a)),...i.report.stability.map(a=>Om(i,a))].map(a=>ju(i,a));return!s.length&&!o.length&&!n?null:ti("diagnostics","Diagnostics","What lies behind the scores.",s.length>0&&Jm(i.embeddingMenu("Embedding"),[...s,Rw(i)]),o.length>0&&[A("h3",{},"Settings and stability"),Jm(i.measureMenu(),o)],n&&Fm(i,n))}var[sd,Pw]=[20,100];function eg({viewer:i,store:t,atlas:e},n){let r=[e?.picture(n),A("span",{},sn(i.pointName(n)))];return Bt(r,()=>t.select([n]),{class:"link point","aria-label":i.pointName(n)})}function Iw({viewer:i,report:t},e){return i.identity(e[0]).map(([n],r)=>{let s=l=>i.identity(e[l])[r][1],o=t.colorings.findIndex(({label:l,group:c,scale:h})=>l===n&&c==="columns"&&h.kind==="ramp");return o>=0?ng(n,i.values(o,0),e,s):{title:n,numeric:!1,key:s,cell:l=>A("td",{},A("span",{class:"text",title:s(l)},s(l)))}})}function ng(i,t,e,n){return{title:i,numeric:!0,descending:!0,key:r=>Number.isNaN(t[e[r]])?null:t[e[r]],cell:r=>A("td",{class:"number"},n(r))}}function Lw(i){let{viewer:t,store:e,report:n}=i,{embedding:r}=e.state,s=t.byDistortion(r);if(!(t.values(0,r)[s[0]]>0))return A("p",{class:"note"},"No point was found to be distorted.");let o={title:"point",numeric:!1,key:h=>t.id(s[h]),cell:h=>A("th",{scope:"row"},eg(i,s[h]))},a=Iw(i,s),l=t.errors.concat(t.errorNamed("misplaced")??[]).map(h=>{let u=t.values(h,r),d=n.colorings[h].scale.kind==="ramp",f=g=>d&&!Number.isNaN(u[s[g]])?u[s[g]].toFixed(2):t.valueText(h,r,s[g]);return ng(Fe(n.colorings[h]),u,s,f)}),c={sortedBy:1+a.length,most:sd};return bo("The most distorted points",[o,...a,...l],s.length,c)}function tg(i,t,e,n){return A("ul",{class:n?"point-list images":"point-list","aria-label":e},Array.from(t,o=>{let a=i.viewer.identity(o).map(([,u])=>u),l=A("span",{},a.filter(Boolean).join(" \xB7 ")),c=A("li",{},eg(i,o),l),h=()=>i.pointFacts(o,i.store.state.embedding);return n?i.tooltip.attach(c,h):c}))}function Nw(i){let{viewer:t,store:e,report:n}=i,{selection:r,embedding:s}=e.state,o=d=>A("p",{class:"note"},d);if(!r.length)return o("Choose a point, in the table or in a picture, to read its neighbours.");let a=Math.min(Pw,r.length),l=Array.from({length:a},(d,f)=>r[Math.floor(f*r.length/a)]),{near:c}=t.lit(s),h=a<r.length&&`${a} of them are listed here. Export ids gives all.`,u=c&&mi(c).map((d,f)=>{let g=zn[f],v=A("h4",{},d,A("span",{class:"note"},qu[g]));return A("div",{},v,tg(i,c[g],`${g} neighbours`,i.atlas!==null))});return[r.length>1&&A("h4",{},`${ue(r.length,"point")} selected`,h&&A("span",{class:"note"},h)),tg(i,l,"Selected points",i.atlas!==null&&r.length>1),u&&A("div",{class:n.shown.some(d=>"texts"in d)?"neighbors wordy":"neighbors"},u),c&&n.count<n.total&&o("Neighbours outside this page's sample are not listed.")]}function ig(i){let{store:t,report:e}=i,[n,r]=[A("div",{class:"worst"}),A("div",{class:"chosen-points"})];return i.follow(n,["embedding"],Lw),i.follow(r,["embedding","selection"],Nw),t.watch(["selection"],({selection:s})=>r.classList.toggle("screen-only",!s.length)),A("div",{id:"points"},A("h3",{tabindex:-1},"The most distorted points"),e.count>sd&&A("p",{class:"note screen-only"},`Choose a heading for the first ${sd} of all ${re(e.count)} points by that column.`),e.embeddings.length>1&&A("div",{class:"controls"},i.embeddingMenu("Points of")),A("div",{class:"points"},n,r))}function Dw(i,t){let{redraws:e,address:n,report:r}=i,{frame:s,pilot:o,tour:a}=t;e.add(s,()=>t.drawNow(e.pixelRatio)),i.zooms.push(()=>t.zoomToSelection());let l=o.pose,c=u=>Object.assign(o,{pose:mc(u,l.length)??l});n.keep("camera",()=>pc(o.pose),c),o.controls.addEventListener("change",n.update);let h=()=>{let{name:u}=r.embeddings[a.embedding],d=rd(i,a.embedding);return{...d,title:`${u} in 3D`,variant:[u,...d.variant],body:s}};t.actions.append(ei(i,"the 3D view",h))}function rg(i){let t=A("div",{class:"scene-host"}),e=()=>{if(t.hasChildNodes())return;let r=zu(t,i.viewer,i.describe,i.signal);r&&Dw(i,r)};return new IntersectionObserver(r=>r.some(s=>s.isIntersecting)&&e(),{rootMargin:"100px"}).observe(t),addEventListener("beforeprint",e,{signal:i.signal}),A("div",{id:"scene"},A("h3",{tabindex:-1},"In three dimensions"),t)}var Uw=/^(?:Out)?\[\d+\]:\s*/,Ow=/^[\w.]+\(\s*(\[.*?\])\s*(?:,\s*\w+=.*)?\)$/s,Fw=/\bnp\.\w+\(('[^']*'|"[^"]*"|[^()]*)\)/g,sg=/^c?[[({](.*)[\])}]$/s,Bw=/^ *\[\d+\] +(?=\S)/gm,kw=/^(?:<\w+Array>$|(?:Name|Length|dtype|(?:\d+ )?Levels): |Categories \().*/gm,zw=/^(?:(?:Name|Length): .*)?dtype: /m;function og(i,t){let n=i.replace(Uw,"").replace(Bw,"").replace(kw,"").trim().replace(Fw,"$1").replace(Ow,"$1"),r=n.replace(sg,"$1").split(/\s*[\r\n]\s*/);return zw.test(i)&&!sg.test(n)?Vw(r,t):r}function Vw(i,t){let e=i.map(a=>a.split(/ {2,}/)).filter(a=>a.length>1),[n,r]=[0,-1].map(a=>e.map(l=>l.at(a))),s=n.filter(t).length-r.filter(t).length,o=n.every((a,l)=>a===String(l));return s>0||s===0&&!o?n:r}var Hw=/"((?:[^"]|"")*)"|'([^']*)'(?=[\s,;\])]|$)|[“‘](.*?)[”’](?=[\s,;\])]|$)|([^\s,;][^\t,;]*)/g,[Gw,Ww]=[/^row +(\d+|\d{1,3}(?:,\d{3})+)$/i,/^(\d+)(?:L|\.)$/],ag=/^\ufeff?id[,;\t]row\s/,Xw=8;function qw(i){return Array.from(i.matchAll(Hw),([,t,e,n,r])=>t===void 0?e??n??r.trim():t.replaceAll('""','"'))}var Lc=class{constructor(t){this.viewer=t;for(let e=0;e<t.payload.count;e++){this.byRow.set(t.row(e),[e]);let n=this.points.get(t.id(e));n?n.push(e):this.points.set(t.id(e),[e])}}viewer;points=new Map;byRow=new Map;find(t){let e=this.named(t);if(e)return{points:e,missing:[]};let n=ag.test(t),s=og(t.replace(ag,""),l=>this.points.has(l)).flatMap(l=>this.inLine(l.trim(),n)),o=s.flatMap(l=>typeof l=="string"?[]:l),a=s.filter(l=>typeof l=="string");return o.length?{points:[...new Set(o)],missing:[...new Set(a)]}:{points:this.containing(t.toLowerCase()),missing:[],isPartial:!0}}named(t){return this.points.get(t)??this.points.get(t.replace(/^'/,"").replace(Ww,"$1"))??this.byRow.get(Number(t.match(Gw)?.[1].replaceAll(",","")))}inLine(t,e){let n=this.named(t);if(n)return[n];let r=qw(t),[s,o]=r,a=r.length===2&&this.named(s)?.filter(c=>String(this.viewer.row(c))===o);return a&&a.length>0?[a]:(e?r.slice(0,1):r).filter(Boolean).flatMap(c=>{let h=this.named(c);return h?[h]:this.inWords(c)})}inWords(t){let e=t.split(/\s+/),n=[];for(let s=0,o=0;s<e.length;s+=o){let a=()=>this.named(e.slice(s,s+o).join(" "));for(o=Math.min(Xw,e.length-s);o>1&&!a();)o--;n.push(a()??e[s])}let r=n.filter(s=>typeof s!="string").length;return 2*r>n.length||r>0&&this.viewer.payload.ids?n:[t]}containing(t){let{ids:e,shown:n,count:r}=this.viewer.payload,s=[e,...n.map(a=>"texts"in a&&a.texts)].filter(Array.isArray);return Array.from({length:r},(a,l)=>l).filter(a=>s.some(l=>l[a].toLowerCase().includes(t)))}};var lg=3,$w=/^(?:\.{2,3}|…)$/;function Yw({payload:i},{points:t,missing:e,isPartial:n}){let r=i.count<i.total?"not in this sample":"not found";if(!t.length)return r;if(n)return`no exact match; it is part of the ${[i.ids&&"id",i.shown.some(c=>"texts"in c)&&"text"].filter(Boolean).join(" or ")} of ${ue(t.length,"point")}`;let s=e.filter(a=>!$w.test(a)),o=s.slice(0,lg).join(", ")+(s.length>lg?", \u2026":"");return[`${ue(t.length,"point")} found`,s.length<e.length&&"the list was cut short when it was printed",s.length>0&&`${re(s.length)} ${r}: ${o}`].filter(Boolean).join("; ")}function cg(i){let t=i.payload.ids?"Find by id":"Find by row",e=A("textarea",{role:"searchbox",placeholder:t,"aria-label":t,rows:1,cols:14,wrap:"off",spellcheck:"false",enterkeyhint:"search"}),n=A("span",{role:"status"}),r;return e.addEventListener("input",()=>n.replaceChildren()),i.store.watch(["selection"],()=>n.replaceChildren()),e.addEventListener("keydown",s=>{if(s.key!=="Enter")return;s.preventDefault();let o=e.value.trim();if(!o)return;r??=new Lc(i);let a=r.find(o);a.points.length&&i.store.select(a.points),n.textContent=Yw(i,a)}),A("span",{class:"control screen-only"},e,n)}function Zw(i){return i<=4?i:i<=6||i===9?3:i<=16?4:5}function Kw({store:i,address:t}){let e=vi("Images",!0,n=>i.set({thumbnails:n}));return i.watch(["thumbnails"],({thumbnails:n})=>e.setAttribute("aria-pressed",String(n))),t.keepToggle("images",e),e}function jw(i){return vi("Pan and zoom",!1,t=>{for(let{view:e}of i)e.tool=t?"pan":"lasso",e.surface.classList.toggle("panning",t)})}function hg(i){let{report:t,viewer:e,store:n}=i,r=t.embeddings.map((g,v)=>Km(i,v)),s=A("div",{class:"panels"}),o=[...t.colorings.keys()].filter(g=>t.colorings[g].group==="columns"&&t.colorings[g].scale.kind==="ramp"),a=o.length>=2&&jm(i,o),l=g=>{a&&(a.element.hidden=!g);let v=Zw(t.embeddings.length+(g?2:0));s.style.setProperty("--columns",String(v))};a&&r.unshift(a),s.append(...r.map(({element:g})=>g)),l(t.space!==null);let c=a&&vi("Physical space",t.space!==null,l);c&&i.address.keepToggle("space",c);let h=ig(i),u=A("span",{class:"meaning"});n.watch(["coloring"],({coloring:g})=>Mt(u,t.colorings[g].summary));let d=A("div",{class:"toolbar"},A("div",{class:"controls"},i.linkedMenu("Colour by","coloring",t.colorings.map(Fe)),A("span",{class:"actions"},t.thumbnails&&Kw(i),c,jw(r)),cg(e)),A("div",{class:"controls"},cs(e),u),xm(i,h));return{element:ti("pictures",`Where ${t.embeddings.length>1?"each":"the"} picture misleads`,[t.embeddings.length>1&&"All pictures share one colour scale and one selection. ",t.repeated&&"Of repeated runs, the first is shown."],d,A("div",{},s,bc(i)),A("p",{class:"note screen-only",id:"view-help"},matchMedia("(hover: none)").matches?qm:Hm),t.embeddings.some(({dims:g})=>g>2)&&rg(i),h),views:r.map(({view:g})=>g)}}var Jw=100;function dg(i){return A("p",{class:"note"},i)}function fg(i,t,e){let n=`${re(i)} of ${re(t)}`;return i<t&&dg(`${n} are listed. The result's table "${e}" has all.`)}function Qw({viewer:i},{islands:t}){if(!t.length)return null;let e=t.slice(0,Jw),n=e.some(({portrait:l})=>l),r=e.some(({portrait:l})=>l?.suspect),s=["island",...n?["name"]:[],"answer",...r?["may be"]:[],"points","evidence"],o=e.map(({answer:l,points:c,portrait:h,evidence:u},d)=>[`island ${d}`,...n?[h?.name??""]:[],l,...r?[h?.suspect??""]:[],c,u]),a=l=>Bt(`island ${l}`,()=>i.selectClass(i.errorNamed("island"),l),{class:"link",title:"Select these points"});return[dr("Table of islands",{columns:s,rows:o},new Map([["island",a]])),fg(e.length,t.length,"islands")]}function t1({between:i,first:t,second:e}){return i==="classes"?`"${t}" and "${e}"`:`${i==="islands"?"islands ":""}${t} and ${e}`}function ug({gaps:i,gapCount:t}){if(!i.length)return null;let e=["between","in the picture","in the data","evidence"],n=i.map(r=>[t1(r),r.shown,r.in_data,r.evidence]);return[A("h3",{},"Gaps"),dr("Table of gaps",{columns:e,rows:n}),fg(i.length,t,"gaps")]}function e1(i){let{headline:t,judged:e}=i.report.readings[i.store.state.embedding];return e?.islands.length?[Qw(i,e),ug(e)]:[dg(t),e&&ug(e)]}function pg(i){let{readings:t}=i.report;if(!t.some(({judged:n})=>n?.islands.length))return null;let e=A("div",{class:"island-tables"});return i.follow(e,["embedding"],e1),ti("islands","Islands and gaps","A real island is apart in the data too. A false one is cut from a piece of the data that goes on elsewhere, and a merged one joins sets that lie apart. A whole one is the main island, where no other lies apart from it in the data. Undecided means that the evidence is too weak to say.",t.length>1&&A("div",{class:"controls"},i.embeddingMenu("Islands of")),e)}var mg={scores:"Scores",pictures:"Pictures",scene:"3D and VR",points:"Points",islands:"Islands",diagnostics:"Diagnostics",groups:"Groups",provenance:"Provenance"};function gg(i){let t=Object.entries(mg).map(([e,n])=>{let r=i.querySelector(`#${e}`);return r&&Bt(n,()=>hs(r))});return A("header",{},A("span",{class:"brand"},"veridim"),A("nav",{},t))}function xg({address:i,redraws:t,signal:e},n){let r=[...Object.keys(mg).map(c=>`#${c}`),"section:not(#verdict) figure"].join(),s=[...n.querySelectorAll(r)],o=c=>c.id||`figure.${c.dataset.name}`,a=()=>{let c=s.filter(u=>{let{top:d,bottom:f}=u.getBoundingClientRect();return d<=innerHeight/2&&f>innerHeight/2}),h=c.find(u=>!u.id&&u.matches(":focus-within"))??c.at(-1);return h&&scrollY>0?o(h):""},l=c=>{let h=s.find(u=>o(u)===c);h&&(t.drawNow(n),Xu(h))};i.keep("at",a,l),addEventListener("scroll",i.update,{signal:e,passive:!0})}var n1=3;function vg({redraws:i,signal:t},e){let n=null,r=()=>{if(n)return;let o=scrollY,a=[...e.querySelectorAll("details")].filter(({open:c})=>!c);for(let c of a)c.open=!0;e.classList.add("paper"),i.drawNow(e,n1);let l=[...[...e.querySelectorAll(".scroller")].flatMap(i1),...[...e.querySelectorAll(".scene")].map(c=>yg(c,Gi(c)))];n=()=>{for(let c of l)c.remove();for(let c of a)c.open=!1;e.classList.remove("paper"),i.drawNow(e),scrollTo(scrollX,o)}},s=()=>{n?.(),n=null};addEventListener("beforeprint",r,{signal:t}),addEventListener("afterprint",s,{signal:t})}function yg(i,t){let e=A("div",{class:"stand-in"},t);return i.before(e),e}function i1(i){let t=i.querySelector("table");if(t.offsetWidth<=i.clientWidth)return[];let e=Array.from(t.rows[0].cells,({offsetWidth:o})=>o),n=[],r=0;for(let o=1;o<e.length;o++)e[o]>r&&(n.push([0]),r=i.clientWidth-e[0]),n.at(-1)?.push(o),r-=e[o];let s=n.map(o=>{let a=Gi(t);for(let{cells:l}of a.rows)for(let c of[...l].filter((h,u)=>!o.includes(u)))c.remove();return a});return[yg(i,s)]}function _g({report:i}){let{provenance:t,failures:e,notes:n,runs:r}=i,s=Object.entries(t).map(([a,l])=>A("div",{},A("h3",{},a),Me(Object.entries(l)))),o=n.map(a=>A("li",{},a));return ti("provenance","Provenance",null,A("div",{class:"provenance"},s),Object.keys(e).length>0&&[A("h3",{},"Failures"),Me(Object.entries(e))],n.length>0&&[A("h3",{},"Notes"),A("ul",{class:"sentences"},o)],r&&[A("h3",{},"How the embeddings were made"),dr("Embeddings",r)])}var fr=9,bg=2*fr+3,Mg=24,r1=.2;function s1({direction:i,minimum:t,maximum:e}){return i==="higher"?e===1?1:null:i==="zero"||t===0?0:null}function od(i,t,e){let r=t.flatMap(d=>[d.value,d.chance,...ur(d)]).filter(d=>d!==null),[s,o]=[Math.min(...r),Math.max(...r)],a=s1(i)??s,l=[Math.min(s,a),Math.max(o,a)];(i.direction==="zero"||o-s>=r1*(l[1]-l[0]))&&([s,o]=l);let c=.03*(o-s)||.5,[h,u]=i.direction==="higher"?[o,s-c]:[s,o+c];return{x:d=>Mg+(d-h)/(u-h)*(e-2*Mg),ticks:mo(h,u,Math.max(2,e/130))}}function o1(i){let t=[];for(let[e,n]of i){let r=t.filter((o,a)=>i[a][0]<n&&e<i[a][1]),s=0;for(;r.includes(s);)s++;t.push(s)}return t}function a1(i,t,e,n){let r=i.flatMap(({chance:a})=>a===null?[]:[t(a)]);if(!r.length)return null;let[s,o]=[Math.min(...r),Math.max(...r)];return _t("g",{class:"chance"},_t("rect",{x:s,y:e-44,width:o-s,height:44}),_t("line",{x1:s,x2:s,y1:e-44,y2:e}),_t("text",{x:Math.min((s+o)/2,n-(s<o-2?60:24)),y:e-49,"text-anchor":"middle"},s<o-2?"chance, by embedding":"chance"))}function Sg(i,t,e,n,r,s){let{x:o,ticks:a}=od(t,e,r),l=e.flatMap(p=>{if(p.value===null)return[];let[y,E]=[o(p.value),ur(p).map(o)];return{at:y,ends:E,stretch:[Math.min(y-fr,...E),Math.max(y+fr,...E)]}}),c=o1(l.map(({stretch:p})=>p)),h=54,u=h+bg*Math.max(0,...c)+fr+8,d=p=>u-fr-8-bg*c[p],f=({at:p},y)=>{let[E,w]=[s[y],h-fr-4],T=`M${E},2C${E},${w/2} ${p},${w/2} ${p},${w}V${u}`;return _t("path",{class:"leader",d:T})},g=({at:p,ends:y},E)=>_t("g",{class:"mark",transform:`translate(0,${d(E)})`},y.length>0&&_t("path",{class:"interval",d:`M${y[0]},-5v10m0,-5H${y[1]}m0,-5v10`}),_t("circle",{cx:p,r:fr}),_t("text",{x:p,y:4},String(n[E]))),v=p=>[_t("line",{class:"axis",x1:o(p),x2:o(p),y1:u,y2:u+5}),_t("text",{x:o(p),y:u+19,"text-anchor":"middle"},se(p,6))],m=l.map(g);return i.setAttribute("height",String(l.length?u+42:0)),Mt(i,l.length>0&&[a1(e,o,u,r),s.length>0&&l.map(f),_t("line",{class:"axis",x2:r,y1:u,y2:u}),a.map(v),t.direction!=="zero"&&_t("text",{class:"title",y:u+38},"\u2190 better"),_t("text",{class:"title",x:r/2,y:u+38,"text-anchor":"middle"},ae(t.key)),m]),m}var ki={least:84,wrapped:108,most:150,gap:8,padding:10};function l1(i,t){let e=Object.assign(A("canvas").getContext("2d"),{font:t}),n=i.flatMap(Bc).flatMap(s=>s.split(" ")),r=Math.max(...n.map(s=>e.measureText(s).width));return Math.min(ki.most,Math.ceil(r)+ki.padding)}function c1(i,t,e){let n=[];i.forEach((o,a)=>{let l={sum:o-a*t,count:1};for(let c=n.at(-1);c&&c.sum/c.count>l.sum/l.count;)l.sum+=c.sum,l.count+=c.count,n.pop(),c=n.at(-1);n.push(l)});let r=e-(i.length-1)*t;return n.flatMap(({sum:o,count:a})=>Array(a).fill(Math.max(0,Math.min(r,o/a)))).map((o,a)=>o+a*t)}function h1({report:i,store:t,viewer:e}){let n=A("span",{class:"note"});return t.watch(["coloring"],({coloring:r})=>Mt(n,`Coloured by ${Fe(i.colorings[r])}`)),A("div",{class:"controls color-key"},n,cs(e))}function wg(i,t){let{report:e,store:n,tooltip:r}=i,s=v=>e.embeddings[v].scores[e.measures[n.state.measure].key],o=v=>()=>[A("strong",{},e.embeddings[v].name),Me(gs(s(v)))],a=e.embeddings.map(({name:v,reference:m},p)=>{let[y,E]=[A("span",{class:"rank"}),A("span",{class:"note"})],w=[Rc(i,p),A("strong",{},sn(v)),A("span",{},y,E),m!==""&&A("small",{},"against ",sn(m))];return{rank:y,score:E,element:r.attach(Bt(w,()=>t(p)),o(p))}}),l=[...Bm(e)].map(([v,m])=>({members:m,title:v!==""&&A("p",{class:"note"},`Against ${v}`),row:A("div",{class:"contenders"}),axis:_t("svg",{class:"chart","aria-hidden":"true"})})),c=A("div",{class:"quality"},l.map(({title:v,row:m,axis:p})=>[v,m,p])),h=({members:v,row:m,axis:p})=>{let y=e.measures[n.state.measure],E=y.order.filter(G=>v.includes(G)),w=E.map(s),T=w.map(({rank:G})=>G??0),_=c.clientWidth,{x}=od(y,w,_),M=Math.floor((_+ki.gap)/E.length)-ki.gap,P=e.embeddings.map(({name:G})=>G),C=l1(P,`600 12.5px ${getComputedStyle(m).fontFamily}`),U=M>=Math.max(ki.least,C),L=U?Math.min(ki.most,M):Math.max(ki.wrapped,C),N=w.map(({value:G})=>(G===null?_:x(G))-L/2),F=c1(N,L+ki.gap,_-L);m.style.setProperty("--side",`${L}px`),m.classList.toggle("wrapped",!U),E.forEach((G,k)=>{let{rank:Y,score:W,element:K}=a[G],{value:st}=w[k];Y.textContent=st===null?"":String(T[k]),W.textContent=st===null?"not scored":Ec(w[k]);let pt=k?F[k-1]+L:0;K.style.marginLeft=U?`${F[k]-pt}px`:"",m.append(K)});let z=U?F.map(G=>G+L/2):[];for(let[G,k]of Sg(p,y,w,T,_,z).entries())r.attach(k,o(E[G]))},u=()=>l.forEach(h),d=A("span",{class:"meaning"}),f=i.redraws.add(c,u);queueMicrotask(()=>c.clientWidth&&u()),n.watch(["measure"],({measure:v})=>{let{summary:m,direction:p}=e.measures[v];Mt(d,`${m} ${_o[p]}`),f()});let g=ei(i,"the quality chart",()=>({title:`The pictures by ${ae(e.measures[n.state.measure].key)}`,variant:[e.measures[n.state.measure].key,Fe(e.colorings[n.state.coloring])],details:[d.textContent,`coloured by ${Fe(e.colorings[n.state.coloring])}`],body:c,legend:()=>cr(i.viewer)}));return A("div",{class:"quality-chart"},A("div",{class:"controls"},i.measureMenu(),d,g),c,h1(i))}function u1({report:i,store:t,tooltip:e},n,r){let{direction:s}=n,o=f=>i.embeddings[f].scores[n.key],a=f=>{let{value:g}=o(f);return g!==null&&s==="zero"?Math.abs(g):g},l=f=>{let g=o(f),v=[Nm(g),g.mark==="tied"&&"tied"],m=A("td",{class:g.mark==="best"||g.mark==="tied"?"number best":"number"},g.mark==="at chance"&&A("span",{class:"at-chance"},"! "),Ec(g),v.map(p=>p&&A("small",{},p)));return e.attach(m,()=>Me(gs(g)))},c=i.verdict.filter(f=>f.measure===n.key),h=[...new Set(c.map(({purpose:f})=>f))];return{title:A("span",{title:`${n.key}: ${n.summary}`},h.map(f=>A("small",{class:"decides"},`decides ${ae(f)}`)),`${ae(n.key)}\xA0${Do[s]}`),numeric:!0,key:a,cell:l,descending:s==="higher",chosen:()=>t.set({measure:r})}}function d1({chance:i}){return A("td",{class:"number"},i)}function Eg(i){let{embeddings:t,measures:e,firstMeasure:n}=i.report,s=[{title:"embedding",numeric:!1,key:h=>t[h].name,cell:h=>{let{title:u,reference:d}=t[h],f=d!==""&&A("small",{},`against ${d}`);return A("th",{scope:"row"},A("span",{},sn(u)),f)}},...e.map((h,u)=>u1(i,h,u))],o=A("tr",{},A("th",{scope:"row"},"chance"),e.map(h=>d1(h))),a=t.flatMap(h=>Object.values(h.scores)),l=[t.length>1&&`The best score${t[0].reference&&" against each reference"} is shaded. Where a measure decides a purpose, all the verdict's winners are shaded. `,t.length>1&&A("span",{class:"screen-only"},"Choose a heading to sort by it. "),"Chance is what a picture that knows nothing of the data would score.",a.some(({mark:h})=>h==="at chance")&&" ! marks a score that is no better than its own chance.",a.some(({interval:h})=>h)&&" The small numbers give the 95% interval.",a.some(({estimated:h})=>h)&&" \u2248 marks an estimate, from a sample or an approximation."],c=e.map(({key:h,summary:u,direction:d,source:f})=>A("li",{title:f},A("strong",{},ae(h)),` ${u} ${_o[d]}`));return A("div",{class:"scores"},bo("All scores",s,t.length,{foot:o,sortedBy:1+n}),A("p",{class:"note"},l),A("ul",{class:"glossary"},c))}var Tg=`#verdict>.lead{max-width:none;margin-block:12px;font-size:13px;line-height:1.4}#verdict>h1{margin-bottom:12px}.verdict .against{grid-column:1 / -1;padding-block:6px 2px;font-weight:600;overflow-wrap:anywhere}.first-screen{display:grid;gap:12px 28px}.answer figcaption{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:0 16px;margin-bottom:6px}.answer figcaption select{max-width:190px;padding-block:0}.answer .eyebrow{flex:1 1 calc(100% - 420px);color:var(--accent)}.headline{flex:1 1 100%;font-size:18px;font-weight:600;line-height:1.3;letter-spacing:-.012em}.remarks{color:var(--soft);font-size:13px}.answer .view{height:clamp(300px,100vh - 365px,680px)}.answer>.legend{margin:5px 0}:is(.readout,.reply){height:98px;padding:5px 12px;overflow-y:auto;border-radius:8px;background:var(--wash);font-size:13px;line-height:1.35}:is(.readout,.reply) p{margin:0}.report:not(.paper):has(.selection.active) :is(.readout,.reply){position:sticky;bottom:0;z-index:2;box-shadow:0 0 0 1px var(--line)}.reply{margin-top:6px}.reply .subject{float:left;margin-right:5px;color:var(--soft)}@media(min-width:900px){.panels+.reply{height:64px}}.marks path{fill:none;stroke:var(--ink);stroke-width:1.3}.marks .leaders{stroke-width:.7}.marks .together{stroke-width:2;stroke-dasharray:2 3}.stroke.together{border-top-style:dotted}.tag rect{fill:#fff;stroke:currentColor;stroke-width:1.3}.tag.suspect rect{fill:#fff6dd;stroke-dasharray:4 2}.suspect-sign{width:20px;height:11px;border:1.3px dashed var(--ink);border-radius:6px;background:#fff6dd}.tag text{fill:var(--ink);font:550 11.5px system-ui,sans-serif;text-anchor:middle}.portrait:not(:empty){margin-bottom:8px;padding:8px 12px 9px;border:1px solid var(--accent);border-radius:10px;overflow-wrap:anywhere}.portrait .eyebrow{display:block}.portrait>strong{display:block;margin-bottom:4px;font-size:17px;line-height:1.2}.portrait p{margin:5px 0;font-size:13px;line-height:1.4}.portrait dt{white-space:nowrap}.portrait dd>span{display:inline-block}.examples{display:flex;flex-wrap:wrap;gap:0 10px}.examples .link{display:block;max-width:100%;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.examples canvas{display:block;width:42px}.verdict{display:grid;gap:8px;margin:0;padding:0;list-style:none}.card{min-width:0;padding:8px 12px 9px;border:1px solid var(--line);border-radius:10px}.card p,.stability{margin:2px 0 0;font-size:13px;line-height:1.4;white-space:pre-line}.card .link{max-width:100%}.card .show{float:right;margin-left:10px;padding:0;border:0}.card .miniature{display:block;width:84px;height:60px}.decider{display:inline-block}:is(.winner,.stability) .eyebrow{display:block}.winner strong{display:inline-block;max-width:100%;margin-right:8px;font-size:17px;line-height:1.2;letter-spacing:-.018em}.winner strong:has(+strong):after{content:"," / ""}.empty strong{color:var(--soft)}.stability{margin:10px 13px 0}.code{padding-bottom:10px}.code header{display:flex;align-items:center;justify-content:space-between;margin-top:6px;font-size:13px}.code header button{padding-block:0}.code pre{margin:4px 0 0;padding:6px 8px;border-radius:6px;background:var(--wash);font-size:11.5px;line-height:1.4;white-space:pre-wrap}.code code{display:block;padding-left:4ch;text-indent:-4ch}.island-tables{margin-top:8px}.island-tables td:first-child{min-width:110px}.island-tables h3+* td:first-child{width:25%}.island-tables td:last-child{width:45%;min-width:280px}@media(min-width:900px){.first-screen:has(.answer):has(.card){grid-template-columns:minmax(0,5fr) minmax(0,3fr)}}@media(max-width:639px){.report nav{gap:0 14px}.headline{font-size:16px}.answer .eyebrow{flex-basis:100%}.answer .controls{order:1;margin-left:auto}.answer .view{height:310px}:is(.readout,.reply){height:150px}.report:not(.paper) .island-tables tr{display:flex;flex-wrap:wrap;border-bottom:1px solid var(--line)}.report:not(.paper) .island-tables tr>*{flex:1 1 0;min-width:min-content;padding:4px 8px 2px 0;border:0}.report:not(.paper) .island-tables tr>:last-child{flex-basis:100%;padding:0 0 8px;color:var(--soft)}}
`;var Ag=`.chart{display:block;width:100%;overflow:visible;font-size:11px;font-variant-numeric:tabular-nums;user-select:none}.chart text{fill:var(--soft)}.chart .title{font-size:12px}.chart image{image-rendering:pixelated}.chart .axis{stroke:#9aa0ab}.chart .grid{stroke:#eceef1}.quality{margin-top:16px}.contenders{display:flex}.contenders.wrapped{display:grid;grid-template-columns:repeat(auto-fill,minmax(var(--side),1fr));gap:8px}.contenders button{display:flex;flex:none;flex-direction:column;width:var(--side);padding:3px 3px 5px;border-color:var(--line);border-radius:8px;font-size:12.5px;line-height:1.3}.contenders button>*{max-width:100%}.contenders.wrapped button{width:auto;font-size:11.5px}.contenders button:hover{border-color:var(--accent);background:#fff}.contenders .miniature{width:100%;height:calc(.78 * var(--side))}.rank{display:inline-block;min-width:16px;margin:2px 6px 0 0;padding:0 3px;border-radius:8px;background:var(--accent);color:#fff;font-size:10px;font-weight:620;line-height:16px;vertical-align:1px}.rank:empty{display:none}.color-key{justify-content:center;gap:2px 14px;margin-top:8px}.color-key .legend{max-height:74px;overflow-y:auto;font-size:12px}.leader{fill:none;stroke:#b9bec8}.mark circle{fill:var(--accent);stroke:#fff}.chart .mark text{fill:#fff;font-size:10.5px;font-weight:620;text-anchor:middle}.interval{fill:none;stroke:var(--accent);stroke-width:1.6}.chance rect{fill:#eceef1}.chance line{stroke:var(--soft);stroke-dasharray:3 3}.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,320px),1fr));gap:28px 32px;margin-top:18px}.charts figcaption{min-height:62px;font-size:14px}.charts .save{float:right;font-size:12px}.quality-chart .save{margin-left:auto}.charts figcaption .note{display:block;line-height:1.35}.plot,.charts .view{height:300px}.plot:has(>p){height:auto}.charts .legend,.charts figure .controls{margin-top:6px;font-size:12px}.charts .legend{max-height:84px;overflow-y:auto}.charts .ramp .bar{width:110px}.choice{cursor:pointer}.brushable{cursor:ew-resize;touch-action:pan-y}.match polyline{stroke:#b9bec8}.match:hover polyline,.match.chosen polyline{stroke:var(--ink);stroke-width:2}.match.chosen .shown{stroke:var(--ink);stroke-width:3}.swatch.hollow{border:1.5px solid var(--soft)}
`;var Cg=`.report{--gutter: clamp(14px, 3.5vw, 44px);position:relative;max-width:1360px;margin:0 auto;padding:0 var(--gutter) 48px}.report.brief{--gutter: 10px;padding-bottom:4px}.report>header{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:0 16px;padding:12px 0 0}.brand{color:var(--accent);font-weight:650;letter-spacing:-.01em}nav{display:flex;flex-wrap:wrap;gap:0 18px}nav button,button.quiet{padding:2px 0;border:0;background:none;color:var(--soft);font-size:13px}nav button:hover,button.quiet:hover{background:none;color:var(--accent)}.report>section+section{margin-top:44px;padding-top:28px;border-top:1px solid var(--line)}h1,h2,h3{margin:0;font-weight:620;line-height:1.2;letter-spacing:-.018em}h1{margin:10px 0 4px;font-size:clamp(21px,4vw,28px)}h1 span{color:var(--accent)}h2{margin-bottom:12px;font-size:21px}[tabindex="-1"]:focus-visible{outline:0}h3{margin:30px 0 10px;font-size:16px}.brief h2,.brief .lead{display:none}strong{font-weight:600}figure{min-width:0;margin:0}.lead{max-width:980px;margin:0 0 16px;color:var(--soft)}h2+.lead{margin:-6px 0 10px;font-size:14px}.note,.meaning,.detail,summary{color:var(--soft);font-size:12.5px}summary{cursor:pointer}.caution{margin:14px 0 0;padding:7px 12px;border-radius:6px;background:#fdf6e3;font-size:13.5px}.eyebrow{color:var(--soft);font-size:11.5px;font-weight:600;letter-spacing:.06em;text-transform:uppercase}.sentences li+li{margin-top:2px}.sentences{margin:16px 0 4px;padding-left:18px;font-size:13.5px}h3+.sentences,summary+.sentences{margin-top:4px}h3+.note{margin:-6px 0 6px}.facts{display:grid;grid-template-columns:fit-content(45%) minmax(0,1fr);gap:2px 14px;margin:0;font-size:13px}.facts dt{color:var(--soft)}.facts dd{margin:0;overflow-wrap:anywhere}.provenance{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,280px),1fr));gap:16px 40px}.provenance h3{margin-top:6px}
`;var Rg=`@page{margin:12mm}.report.paper{--gutter: 0px;width:700px;padding-bottom:0;print-color-adjust:exact}:is(.paper,.sheet) :is(nav,.screen-only,.actions,.quiet,.selection-place,.tooltip,summary),.stand-in+*{display:none}.paper h1{font-size:28px}.report.paper .first-screen:has(.answer,.card){display:block}.paper .verdict{grid-template-columns:1fr 1fr;margin-top:10px}.paper .answer .view{height:400px}.paper .readout:has(.screen-only){display:none}.paper :is(h2,h3,.lead,.toolbar,h3+.note,h3+.controls,.controls:has(+.charts)){break-after:avoid}.paper :is(figure,tr,li,.quality-chart,#scene,.provenance>div){break-inside:avoid}.paper :is(.toolbar,thead,tr>:first-child){position:static}.paper :is(.legend,.scroller,.worst,.chosen-points,.readout):not(.view){height:auto;max-height:none;overflow:visible}.paper select{padding:0;border:0;font-weight:600;appearance:none}.paper thead button{display:contents}.paper th[aria-sort]{box-shadow:none}.paper tfoot{display:table-row-group}.paper table{font-size:11.5px}.paper :is(th,td){padding-block:4px}.paper :is(tbody th>span,table button.link){max-width:200px}.scores .stand-in table{break-inside:avoid}.stand-in table+table{margin-top:18px}.paper .worst button.point{max-width:170px}.paper .worst :is(th,td){padding-inline:4px}.paper thead button,.paper .worst td{font-size:10.5px}.paper :focus-visible{outline:0}.paper .worst .text{max-width:170px}.paper .panel figcaption{height:auto;min-height:28px}.paper .badges{white-space:normal}.paper .badge{display:inline-block;padding-block:0}.paper .point canvas{width:32px}.paper .panels{grid-template-columns:repeat(min(2,var(--columns)),1fr)}.paper .panel{justify-content:end}.paper .panel.wide{grid-column:1 / -1}.paper .panel .view{height:270px}.paper :is(.large .view,.panel:only-child .view,.scene){height:460px}.paper .chosen-points{margin-top:16px}.paper .points{display:block}.veridim.sheet{width:min-content;padding:16px}.veridim.sheet,.sheet button{background:none}.sheet h2{display:block;margin:0}.sheet>.note{margin:4px 0 10px}.sheet>.legend{margin-top:10px}.sheet .ring:not(.selected){display:none}
`;var Pg=`.points{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,460px),1fr));gap:16px 32px;margin-top:10px}.worst,.chosen-points{min-width:0;height:420px}.worst .scroller{max-height:100%}.worst :is(th,td){vertical-align:middle}.worst thead th{vertical-align:bottom}.worst .text{display:-webkit-box;width:max-content;max-width:min(220px,50vw);overflow:hidden;line-height:1.3;-webkit-box-orient:vertical;-webkit-line-clamp:3}.chosen-points{padding:10px 14px;overflow-y:auto;border:1px solid var(--line);border-radius:8px;font-size:13px}.chosen-points h4{margin:0 0 6px;font-weight:600}.chosen-points h4 .note{display:block;font-weight:400;line-height:1.3}.neighbors{display:grid;grid-template-columns:repeat(auto-fit,minmax(150px,1fr));gap:12px 16px;margin-top:10px;padding-top:10px;border-top:1px solid var(--line)}.neighbors.wordy{grid-template-columns:1fr}.point-list{margin:0;padding:0;line-height:1.3;list-style:none}.point-list li{display:flex;flex-wrap:wrap;align-items:center;gap:0 8px;margin-bottom:6px;color:var(--soft)}.point-list li>span,button.point>span{min-width:0}.point-list.images{display:flex;flex-wrap:wrap;gap:3px}.point-list.images li{margin:0}.point-list.images span{display:none}button.point{display:flex;align-items:center;gap:8px;font-weight:400}.point-list button.point{width:auto;max-width:100%}.point canvas{flex:none;width:48px;border-radius:3px}@media(max-width:639px){.chosen-points{height:300px}}
`;var Ig=`button.link{width:max-content;max-width:min(260px,46vw);padding:0;border:0;color:var(--accent);text-align:left}.scroller{max-height:560px;overflow:auto}:is(.scroller,.legend,.chosen-points)::-webkit-scrollbar{width:8px;height:8px}:is(.scroller,.legend,.chosen-points)::-webkit-scrollbar-thumb{border-radius:4px;background:#aeb3bd}table{width:100%;border-spacing:0;font-size:13px;font-variant-numeric:tabular-nums}th,td{padding:6px 7px;border-bottom:1px solid var(--line);background:#fff;font-weight:550;text-align:left;vertical-align:baseline}td{font-weight:400}tr>:first-child{position:sticky;left:0;padding-left:0}tbody th>span{display:block;width:max-content;max-width:min(240px,36vw)}thead{position:sticky;top:0;z-index:1}thead th{border-color:#aeb3bd;vertical-align:bottom}th button{padding:0;border:0;color:var(--soft);font-size:12px;line-height:1.25;text-align:inherit}th[aria-sort]{box-shadow:inset 0 -2px var(--accent)}th[aria-sort] button{color:var(--accent)}th[aria-sort] button:after{content:"\\a0\\25b2" / "";font-size:9px}th[aria-sort=descending] button:after{content:"\\a0\\25bc" / ""}.decides{display:block;margin-bottom:2px;color:var(--accent);font-size:10.5px;font-weight:400}.at-chance{color:#b34700;font-weight:620}.number{text-align:right}.number+:not(.number){padding-left:28px}td.number{white-space:nowrap}td small,tbody th small{display:block;color:var(--soft);font-size:10.5px;font-weight:400;line-height:1.1}td.best{background:var(--tint);font-weight:620}tfoot{color:var(--soft)}.scores{margin-top:22px}.glossary{margin:0;padding:0;columns:3 340px;column-gap:32px;color:var(--soft);font-size:12.5px;line-height:1.4;list-style:none}.glossary li{padding-bottom:5px;break-inside:avoid}.glossary strong{margin-right:3px;color:var(--ink)}
`;var Lg=`.toolbar{position:sticky;top:0;z-index:3;display:grid;gap:8px;margin:0 calc(-1 * var(--gutter));padding:8px var(--gutter);background:#fff}.toolbar>*{min-width:0}.toolbar .control>[role=status]{flex:initial;min-width:0}.toolbar textarea{flex:none}.toolbar .meaning:empty{display:none}.toolbar .legend{max-height:82px;overflow-y:auto}.actions{display:flex;flex-wrap:wrap;gap:6px;margin-left:auto;font-size:13px}.panels{--gap: 16px;display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,max(230px,(100% - var(--gap) * var(--columns)) / var(--columns))),1fr));gap:14px var(--gap);margin-top:4px}.panel{display:flex;flex-direction:column;scroll-margin-top:170px}.panel figcaption{display:flex;align-items:center;gap:8px;height:28px;font-size:14px}.panel figcaption strong,.badges{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.badges{flex:1}.badge{margin-right:4px;padding:2px 7px;border-radius:9px;background:var(--tint);color:var(--accent);font-size:11px;font-weight:550}.panel figcaption button{flex:none;font-size:12px}.panel figcaption .save{margin-left:auto}.footer{display:flex;flex-wrap:wrap;align-items:center;gap:2px 12px;min-height:24px;padding-top:3px;color:var(--soft);font-size:12px}.summary{flex:1 1 215px;height:18px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.footer>:last-child:not(:first-child){margin-left:auto}.ranges{flex:1 1 100%}.footer select{padding:0 2px;color:var(--ink)}.view{position:relative;height:clamp(240px,1060px / var(--columns, 3),560px);border:1px solid var(--line);border-radius:8px}.panel.large{grid-column:1 / -1}.large .view{height:max(320px,100vh - 260px)}.surface,.surface>*{position:absolute;inset:0;width:100%;height:100%;border-radius:7px}.surface>*{pointer-events:none}.surface{cursor:crosshair;touch-action:pan-y;user-select:none;scroll-margin:200px 0 40px}.surface.panning{cursor:grab}.zoom{position:absolute;top:6px;right:6px;display:flex;gap:3px;opacity:0}.view.moved .zoom,.view:hover .zoom,.view:focus-within .zoom{opacity:1}.zoom button{min-width:24px;padding:2px 6px;font-size:12px}.ring{fill:none;stroke:var(--ink);stroke-width:2}.ring.selected{stroke-width:1.5}.lasso{fill:#0b63a51f;fill-rule:evenodd;stroke:var(--accent);stroke-width:1.2}.links line{stroke-width:1.1;opacity:.8}.links .missing{stroke-dasharray:4 3}.stroke{width:18px;border-top:2px solid}.stroke.missing{border-top-style:dashed}.scene-host:empty{min-height:480px}.tooltip{position:absolute;top:0;left:0;z-index:5;width:max-content;max-width:min(320px,90vw);padding:8px 11px;border:1px solid var(--line);border-radius:8px;background:#fff;box-shadow:0 4px 16px #1f243022;font-size:13px;pointer-events:none}.tooltip .facts{grid-template-columns:auto auto;gap:0 12px;font-size:12.5px}.tooltip canvas{display:block;width:128px;margin:3px 0 6px;border-radius:4px}.selection-place,.selection{height:36px}.selection{display:flex;align-items:center;gap:0 16px;padding:0 4px 0 12px;border-radius:8px;background:var(--wash)}.selection.active{background:var(--tint)}.selection.active.adrift{position:fixed;inset:0 0 auto;z-index:4;padding-inline:var(--gutter);border-radius:0}.selection .controls{flex-wrap:nowrap;min-width:0;overflow-x:auto;scrollbar-width:none;white-space:nowrap}.selection .controls>*{flex:none}.selection .actions{flex:none}.selection button{padding-block:2px}@media(hover:none){.zoom{opacity:1}}@media(min-width:640px){.panel.wide:not(.large){grid-column:span 2}}@media(max-width:639px){.toolbar{position:relative}.toolbar .legend{max-height:270px}.actions{margin-left:0}.selection-place,.selection{height:60px}.selection{flex-direction:column;align-items:stretch;justify-content:space-evenly}.selection .actions{flex-wrap:nowrap;overflow-x:auto;white-space:nowrap}.selection button{padding-inline:6px}.view{height:300px}}
`;function _1({report:i,store:t}){let{name:e}=i.embeddings[t.state.embedding],n=i.verdict.filter(({best:s})=>s.includes(e)).map(({purpose:s})=>ae(s)),r=Tc(i,t.state.embedding);return n.length?`${r?"Recommended":"Beats chance"} for ${pr(n)}`:i.verdict.length?r?"Not recommended for any purpose":"Do not rely on it":"No verdict on these measures"}var ad=class{constructor(t){this.page=t;this.view=new gi(t,this.subject())}page;view;known=new Map;pair=0;get marks(){let{embedding:t}=this.page.store.state,{judged:e}=this.page.report.readings[t];return e&&!this.known.has(t)&&this.known.set(t,new _c(this.page,t,e)),this.known.get(t)??null}get islands(){return this.marks?.marksIslands?this.marks:null}get axes(){let{dims:t}=this.page.report.embeddings[this.page.store.state.embedding];return t>2?Ac(this.pair,t):t===1&&"one axis, spread upwards"}show(t=this.pair){this.pair=t,this.view.show(this.subject())}key(){let{marks:t,islands:e,page:n}=this;return[e?e.answerKey():cr(n.viewer,n.report.firstColoring),t?.markKey()]}subject(){let{viewer:t,store:e,report:n}=this.page,{embedding:r}=e.state,{name:s,dims:o}=n.embeddings[r];return{name:`the islands of ${s}`,embedding:r,plane:()=>Bi(t,r,o>2?this.pair:0),coloring:this.islands?.byAnswer??n.firstColoring,marks:this.marks?.draw,clicked:this.marks?.clicked}}};function Ng(i){let{report:t,store:e,viewer:n}=i,r=new ad(i),{view:s}=r,o=()=>{let{resolution:y}=t.readings[e.state.embedding];return y!==null&&`Resolution: ${y}`},[a,l,c,h,u]=["eyebrow","headline","remarks","legend","readout"].map(y=>A("div",{class:y}));u.ariaLive="polite";let d=()=>{Mt(a,_1(i)),Mt(l,t.readings[e.state.embedding].headline),Mt(c,[o(),r.axes].filter(Boolean).join(" \xB7 ")),Mt(h,r.key())},f=xs.map(([y,E])=>`${y+1} and ${E+1}`),g=He("Axes",f,y=>{r.show(y),d()});e.watch(["embedding"],({embedding:y})=>{r.show(),d(),g.element.hidden=t.embeddings[y].dims<3}),e.watch(["embedding","selection"],()=>Mt(u,wm(i))),i.address.keepMenu("axes",g.select),s.keepInAddress("answer");let v=ei(i,"the answer",()=>{let{embedding:y}=e.state,{near:E}=n.lit(y),w=()=>[r.key(),E&&mi(E),us(n,y)],T=[t.embeddings[y].name,r.axes];return{...ys(s,T,[o(),r.axes]),title:l.textContent,legend:w}}),m=t.embeddings.length>1&&i.embeddingMenu("Show"),p=A("div",{class:"controls screen-only"},g.element,m,v);return A("figure",{class:"answer","data-name":"the answer"},A("figcaption",{},a,p,l,c),s.element,h,u)}var b1=2e3;function M1(i,t){let n=Bt("Copy",async()=>{try{await navigator.clipboard.writeText(t.textContent),n.textContent="Copied"}catch{getSelection()?.selectAllChildren(t),n.textContent="Selected: copy it now"}setTimeout(()=>n.replaceChildren("Copy"),b1)},{class:"screen-only","aria-label":`Copy the code for ${i}`});return n}function Dg({code:i}){let t=Object.entries(i).map(([e,n])=>{let r=n.split(/(?<=\n)/).map(o=>A("code",{},o)),s=A("pre",{},r);return[A("header",{},A("strong",{},e),M1(e,s)),s]});return A("li",{class:"card code"},A("span",{class:"eyebrow"},"To make it again"),A("p",{},"X is the data as it was scored."),t)}var Nc=3,S1=4;function w1(i,t,e){let n=()=>{i.chooseMeasure(t),hs(r.closest(".report")?.querySelector("#scores")??r)},r=A("span",{class:"note decider"},"Decided by ",Bt(ae(t),n,{class:"link"}),e&&", less the points cut off or merged");return r}function E1(i,t){let e=`Look at ${i.report.embeddings[t].name}`,n={class:"show",title:e,"aria-label":e};return Bt(Rc(i,t),()=>i.store.set({embedding:t}),n)}function T1(i,{purpose:t,reference:e,best:n,sentence:r,measure:s,weighsFaults:o}){let a=n.length>Nc?n.slice(0,Nc-1):n,{embeddings:l}=i.report,h=l.filter(d=>e===""||d.reference===e).length===1?[n.length?"Beats chance":"Do not rely on it"]:n.length?a.map(d=>l[i.embeddingNamed(d)].title):["None"],u=n.length?i.embeddingNamed(n[0]):-1;return A("li",{class:n.length?"card":"card empty"},u>=0&&l.length>1&&E1(i,u),A("div",{class:"winner"},A("span",{class:"eyebrow"},`For ${ae(t)}`),h.map(d=>A("strong",{},sn(d))),a.length<n.length&&A("span",{class:"note"},`and ${n.length-a.length} more`)),A("p",{},r," ",s&&w1(i,s,o)))}function A1(i){let{verdict:t,calls:e,embeddings:n}=i.report,r=s=>{let o=n.filter(a=>a.reference===s).map(({name:a})=>a);return A("li",{class:"against"},`${pr(o)}, against ${s}`)};return t.map((s,o)=>[s.reference!==""&&s.reference!==t[o-1]?.reference&&r(s.reference),T1(i,s),e?.purpose===s.purpose&&Dg(e)])}function C1(i,t){let e=Math.max(S1,t),n=s=>A("ul",{class:"sentences"},s.map(o=>A("li",{},o))),r=i.slice(e);return[n(i.slice(0,e)),r.length>0&&A("details",{},A("summary",{},ue(r.length,"more finding")),n(r))]}function Ug(i){let{title:t,reference:e,count:n,total:r,failures:s,embeddings:o,onStability:a}=i.report,l=Object.entries(s).map(([d,f])=>`${d} \u2013 ${f}`),c=l.length-Nc,h=t==="data"?"the data":A("span",{},t),u=o.length===1?["How far to trust this picture of ",h]:["Which picture of ",h," to trust"];return A("section",{id:"verdict","aria-label":"Verdict"},A("h1",{},u),A("div",{class:"first-screen"},o.length>0&&Ng(i),A("div",{},o.length>0&&bm(i),A("ul",{class:"verdict"},A1(i)),a.map(d=>A("p",{class:"stability"},A("span",{class:"eyebrow"},"Stability"),d)))),i.report.findings.length>0&&C1(i.report.findings,i.report.unfoldedFindings),A("p",{class:"lead"},e),n<r&&A("p",{class:"caution"},`The pictures show a sample of ${re(n)} of the ${re(r)} points: the most distorted of each embedding, and a draw of the rest. The scores do not depend on it.`),l.length>0&&A("p",{class:"caution"},A("strong",{},"Not made or not scored"),[...l.slice(0,Nc),c>0&&`and ${c} more, under Provenance`].map(d=>d&&[A("br"),d])))}function Dc(i,t,{picturesOnly:e=!1,ownsAddress:n}){let r=new AbortController,s=new yc(t,r.signal),{embeddings:o,measures:a}=s.report,l=o.length?hg(s):null,c=l?.views??[],h=g=>{s.store.set({embedding:g}),c.at(g-o.length)?.surface.focus()},u=()=>ti("scores","How the pictures score",null,wg(s,h),Eg(s)),d=(e?[l?.element]:[Ug(s),l&&a.length>0&&u(),l?.element,pg(s),Qm(s),_g(s)]).filter(g=>g instanceof HTMLElement);return vn(i,Cg+Ig+Lg+Tg+Pg+Ag+Rg),i.classList.add("report"),i.classList.toggle("brief",e),i.append(...d,s.tooltip.element),e||i.prepend(gg(i)),(n?document.body:i).addEventListener("keydown",({key:g})=>g==="Escape"&&s.store.select([]),{signal:r.signal}),i.addEventListener("pointerdown",()=>s.tooltip.hide(),{capture:!0}),vg(s,i),n&&(xg(s,i),s.address.start()),()=>r.abort()}function Og({model:i,el:t}){let e=new gr(JSON.parse(i.get("_payload"))),n=A("div",{class:"veridim"});t.appendChild(A("div",{"data-lm-suppress-shortcuts":"true"})).attachShadow({mode:"open"}).append(n),vn(n,To);let s=Dc(n,e,{picturesOnly:!i.get("full")}),o=!0,a=c=>{o||(o=!0,c(),o=!1)};e.store.watch(["selection"],({selection:c})=>a(()=>{i.set("selection",Array.from(c,h=>e.row(h))),i.save_changes()})),o=!1;let l=()=>a(()=>{let c=new Set(i.get("selection")),h=Array.from({length:e.payload.count},(u,d)=>d);e.store.select(h.filter(u=>c.has(e.row(u))))});return l(),i.on("change:selection",l),()=>{i.off("change:selection",l),s()}}var R1={report:(i,t)=>Dc(i,t,{ownsAddress:!0}),wall:Nu,operator:Iu};function P1(){let i=document.body.appendChild(A("main",{class:"veridim"}));vn(i,To),Bg(i,document)}function Bg(i,t){let{mode:e,config:n,payload:r}=JSON.parse(t.getElementById("veridim-data")?.textContent??""),s=new gr(r),o=new AbortController,a=l=>{let c=new DOMParser().parseFromString(l,"text/html");o.abort(),Fg(c)===Fg(document)?Bg(Mt(i),c):location.reload()};Object.assign(window,{viewer:s}),document.title=t.title,R1[e](i,s,n,{signal:o.signal,replace:a})}function Fg(i){return i.querySelector("meta[http-equiv]")?.content.match(/sha256-[^']+/)?.[0]}return Zg(I1);})();
